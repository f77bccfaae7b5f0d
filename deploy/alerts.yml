# Prometheus alert rules. They expect the scrape job to be named logweir.
groups:
  - name: logweir
    rules:
      - alert: LogweirDown
        expr: up{job="logweir"} == 0 or absent(up{job="logweir"})
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "logweir's metrics do not answer. Run `logweir status` on its host."}

      - alert: LogweirNotReady
        expr: ingest_problems{kind=~"broker|disk|no_worker|no_beat|no_reader"} > 0
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "Work waits because of {{ $labels.kind }}. `logweir status` says why."}

      - alert: LogweirLagging
        expr: ingest_lag_seconds > 120
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Frames of {{ $labels.connector }} have waited {{ $value | humanizeDuration }}."}

      - alert: LogweirDroppingDatagrams
        expr: increase(ingest_source_dropped_total[5m]) > 0
        labels: {severity: critical}
        annotations: {summary: "Source {{ $labels.source }} is losing UDP datagrams. Add workers, or use TCP."}

      - alert: LogweirSourceFailing
        expr: ingest_source_up == 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Source {{ $labels.source }} is not receiving. `logweir status` says why."}

      - alert: LogweirSourceQuiet
        expr: ingest_source_quiet == 1
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Source {{ $labels.source }} has been silent for longer than is its habit."}

      - alert: LogweirHostQuiet
        expr: ingest_host_quiet == 1 unless ignoring (host) ingest_source_quiet == 1
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "A host of {{ $labels.source }} has gone quiet. See `logweir hosts`."}

      - alert: LogweirHostClockWrong
        expr: ingest_host_skewed == 1
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "A host of {{ $labels.source }} has the wrong clock or zone. See `logweir hosts`."}

      - alert: LogweirRejectsRising
        expr: ingest_problems{kind="rejects"} > 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "More frames than usual are being rejected. See `logweir dlq stats`."}

      - alert: LogweirFieldsDrifted
        expr: ingest_problems{kind="drift"} > 0
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "A sender's events have lost fields that they used to have. See `logweir unknown --drift`."}

      - alert: LogweirDestinationFailing
        expr: ingest_destination_up == 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Destination {{ $labels.destination }} is failing. Its events wait in the lake."}

      - alert: LogweirDestinationLagging
        expr: ingest_destination_lag_seconds > 3600
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Destination {{ $labels.destination }} is {{ $value | humanizeDuration }} behind."}

      - alert: LogweirEventsUndelivered
        expr: increase(ingest_destination_dead_lettered_total[15m]) > 0
        labels: {severity: warning}
        annotations: {summary: "Destination {{ $labels.destination }} did not take some events. See `logweir dlq list`."}

      - alert: LogweirNeedsAttention
        expr: ingest_problems{kind=~"connector|store|feed|lookup|suppression|geoip|disk_filling"} > 0
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "`logweir status` lists a problem of the kind {{ $labels.kind }}."}
