---
# Example Prometheus rules, for a scrape job named clinicline.
groups:
  - name: clinicline
    rules:
      - alert: CliniclineDown
        expr: up{job="clinicline"} == 0
        for: 2m
        annotations:
          summary: The box is not running, so the PBX is sending calls to its fallback.
      - alert: CliniclineUnregistered
        expr: clinicline_registered == 0 and clinicline_paused == 0
        for: 2m
        annotations:
          summary: The box is not registered. Run clinicline doctor.
      - alert: CliniclineCannotBook
        expr: clinicline_pms_up == 0 or clinicline_store_up == 0 or clinicline_workers_up == 0
        for: 2m
        annotations:
          summary: Callers are being handed to staff. Run clinicline status.
      - alert: CliniclineWriteUnknown
        expr: increase(clinicline_unknown_writes_total[15m]) > 0
        annotations:
          summary: A booking's fate is unknown. It is on the worklist.
      - alert: CliniclineDiskLow
        expr: clinicline_free_bytes < 5e9
        for: 10m
        annotations:
          summary: Less than 5 GB of disk is free.
      - alert: CliniclineBackupStale
        expr: time() - clinicline_backed_up_at > 2 * 86400
        for: 1h
        annotations:
          summary: There has been no backup for two days.
      - alert: CliniclineSlow
        expr: histogram_quantile(0.95, rate(clinicline_reply_seconds_bucket[30m])) > 1.5
        for: 15m
        annotations:
          summary: Replies are slow. Lower sip.max_calls, or run clinicline pms check.
      - alert: CliniclineNoCalls
        expr: sum without (outcome) (increase(clinicline_calls_total[3d])) == 0
        for: 1h
        annotations:
          summary: No call has come for three days. Check the PBX's routing.
