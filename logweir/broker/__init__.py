"""What lives in Redis: the spool, leases, queues and membership."""
