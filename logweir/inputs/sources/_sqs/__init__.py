"""The `s3_sqs` source: its queue, and the notifications on it."""
