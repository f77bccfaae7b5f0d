about: What Auditbeat's auditd module sends, read as the audit record that it was.
view: linux_audit.auditbeat_record
use: linux_audit_meaning
