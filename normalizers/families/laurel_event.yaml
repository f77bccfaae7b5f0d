about: An event that LAUREL has joined, read as one audit record.
view: linux_audit.laurel_record
use: linux_audit_meaning
map: {parent_process: [PPID.exe, PPID.comm]}
