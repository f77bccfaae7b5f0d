"""The labels in Windows' English messages, and the names that the same values have in an event's XML."""

# Headings, and whose part of the message each begins. A label written `part>label` counts only there.
SECTIONS = {
    "Subject": "subject", "Creator Subject": "subject", "Target Subject": "target", "New Logon": "target",
    "Account For Which Logon Failed": "target", "Account Whose Credentials Were Used": "target",
    "Account Information": "target", "Account That Was Locked Out": "target", "Target Account": "target",
    "New Account": "target", "New Computer Account": "target", "Computer Account That Was Changed": "target",
    "Target Computer": "target", "Account Modified": "target", "Member": "member", "Group": "group",
    "New Group": "group", "Deleted Group": "group", "Object": "object", "Attribute": "attribute",
    "Operation": "operation", "Logon Information": "", "Process Information": "", "Process": "",
    "Network Information": "", "Failure Information": "", "Detailed Authentication Information": "",
    "Additional Information": "", "Service Information": "", "Certificate Information": "", "Target Server": "",
    "Attributes": "", "Changed Attributes": "", "Task Information": "", "Share Information": "",
    "Access Request Information": "", "Application Information": "", "Filter Information": "", "Change Information": "",
    "Audit Policy Change": "", "Directory Service": "", "Session": "", "Service Request Information": "",
    "Client Machine": "", "Authentication Details": "", "User": "target",
}  # fmt: skip
AUDIT = {
    "subject>Security ID": "SubjectUserSid", "subject>Account Name": "SubjectUserName",
    "subject>Account Domain": "SubjectDomainName", "subject>Domain Name": "SubjectDomainName",
    "subject>Logon ID": "SubjectLogonId", "target>Security ID": "TargetUserSid",
    "target>Account Name": "TargetUserName", "target>Account Domain": "TargetDomainName",
    "target>Logon ID": "TargetLogonId", "target>Supplied Realm Name": "TargetDomainName", "target>User ID": "TargetSid",
    "member>Security ID": "MemberSid", "member>Account Name": "MemberName", "group>Security ID": "TargetSid",
    "group>Group Name": "TargetUserName", "group>Group Domain": "TargetDomainName",
    "group>Account Name": "TargetUserName", "group>Account Domain": "TargetDomainName", "Logon Type": "LogonType",
    "Logon GUID": "LogonGuid", "Linked Logon ID": "TargetLinkedLogonId",
    "Network Account Name": "TargetOutboundUserName", "Network Account Domain": "TargetOutboundDomainName",
    "Restricted Admin Mode": "RestrictedAdminMode", "Virtual Account": "VirtualAccount",
    "Elevated Token": "ElevatedToken", "Impersonation Level": "ImpersonationLevel", "Logon Process": "LogonProcessName",
    "Authentication Package": "AuthenticationPackageName", "Transited Services": "TransmittedServices",
    "Package Name (NTLM only)": "LmPackageName", "Key Length": "KeyLength", "Failure Reason": "FailureReason",
    "Status": "Status", "Sub Status": "SubStatus", "Result Code": "Status", "Failure Code": "Status",
    "Error Code": "Status", "Exit Status": "Status", "Workstation Name": "WorkstationName",
    "Source Network Address": "IpAddress", "Client Address": "IpAddress", "Network Address": "IpAddress",
    "Source Address": "IpAddress", "Source Port": "IpPort", "Client Port": "IpPort", "Port": "IpPort",
    "Target Server Name": "TargetServerName", "Service Name": "ServiceName", "Service ID": "ServiceSid",
    "Ticket Options": "TicketOptions", "Ticket Encryption Type": "TicketEncryptionType",
    "Pre-Authentication Type": "PreAuthType", "Certificate Issuer Name": "CertIssuerName", "Process ID": "ProcessId",
    "Process Name": "ProcessName", "Caller Process ID": "ProcessId", "Caller Process Name": "ProcessName",
    "New Process ID": "NewProcessId", "New Process Name": "NewProcessName",
    "Token Elevation Type": "TokenElevationType", "Mandatory Label": "MandatoryLabel",
    "Creator Process ID": "ProcessId", "Creator Process Name": "ParentProcessName",
    "Process Command Line": "CommandLine", "Privileges": "PrivilegeList", "SAM Account Name": "SamAccountName",
    "Display Name": "DisplayName", "User Principal Name": "UserPrincipalName", "Home Directory": "HomeDirectory",
    "Script Path": "ScriptPath", "Primary Group ID": "PrimaryGroupId", "AllowedToDelegateTo": "AllowedToDelegateTo",
    "Old UAC Value": "OldUacValue", "New UAC Value": "NewUacValue", "User Account Control": "UserAccountControl",
    "SID History": "SidHistory", "Service Principal Names": "ServicePrincipalNames",
    "Old Account Name": "OldTargetUserName", "New Account Name": "NewTargetUserName",
    "Service File Name": "ServiceFileName", "Service Type": "ServiceType", "Service Start Type": "ServiceStartType",
    "Service Account": "ServiceAccount", "Task Name": "TaskName", "Task Content": "TaskContent",
    "Task New Content": "TaskContentNew", "Object Server": "ObjectServer", "Object Type": "ObjectType",
    "Object Name": "ObjectName", "Object Value Name": "ObjectValueName", "Handle ID": "HandleId",
    "Operation Type": "OperationType", "Accesses": "AccessList", "Access Mask": "AccessMask",
    "Properties": "Properties", "Old Value Type": "OldValueType", "Old Value": "OldValue",
    "New Value Type": "NewValueType", "New Value": "NewValue", "Original Security Descriptor": "OldSd",
    "New Security Descriptor": "NewSd", "Share Name": "ShareName", "Share Path": "ShareLocalPath",
    "Relative Target Name": "RelativeTargetName", "Access Check Results": "AccessReason", "object>DN": "ObjectDN",
    "object>GUID": "ObjectGUID", "object>Class": "ObjectClass",
    "attribute>LDAP Display Name": "AttributeLDAPDisplayName", "attribute>Value": "AttributeValue",
    "operation>Type": "OperationType", "Subcategory GUID": "SubcategoryGuid", "Changes": "AuditPolicyChanges",
}  # fmt: skip
AUDIT_BY_EVENT = {
    "4634 4647 4800 4801 4802 4803": {
        "subject>Security ID": "TargetUserSid", "subject>Account Name": "TargetUserName",
        "subject>Account Domain": "TargetDomainName", "subject>Logon ID": "TargetLogonId",
    },
    "4720 4722 4723 4724 4725 4726 4738 4740 4741 4742 4743 4767 4771 4781 4798": {
        "target>Security ID": "TargetSid", "Caller Computer Name": "TargetDomainName",
    },
    "4776 4777": {
        "Authentication Package": "PackageName", "Logon Account": "TargetUserName", "Source Workstation": "Workstation",
    },
    "4778 4779": {
        "subject>Account Name": "AccountName", "subject>Account Domain": "AccountDomain", "subject>Logon ID": "LogonID",
        "Session Name": "SessionName", "Client Name": "ClientName", "Client Address": "ClientAddress",
    },
    "5031 5152 5154 5155 5156 5157 5158 5159": {
        "Process ID": "ProcessID", "Application Name": "Application", "Direction": "Direction",
        "Source Address": "SourceAddress", "Source Port": "SourcePort", "Destination Address": "DestAddress",
        "Destination Port": "DestPort", "Protocol": "Protocol", "Filter Run-Time ID": "FilterRTID",
        "Layer Name": "LayerName",
    },
    "6272 6273 6274 6276 6277 6278 6279": {
        "target>Security ID": "SubjectUserSid", "target>Account Name": "SubjectUserName",
        "target>Account Domain": "SubjectDomainName", "Calling Station Identifier": "CallingStationID",
        "Network Policy Name": "NetworkPolicyName", "Authentication Type": "AuthenticationType",
        "Reason Code": "ReasonCode", "Reason": "Reason",
    },
}  # fmt: skip
OTHER_PROVIDERS = {
    "Service Control Manager": {
        "Service Name": "ServiceName", "Service File Name": "ImagePath", "Service Type": "ServiceType",
        "Service Start Type": "StartType", "Service Account": "AccountName",
    },
    "Microsoft-Windows-Windows Defender": {
        "Name": "Threat Name", "ID": "Threat ID", "Severity": "Severity Name", "Category": "Category Name",
        "Path": "Path", "Detection Origin": "Origin Name", "Detection Type": "Type Name",
        "Detection Source": "Source Name", "User": "Detection User", "Process Name": "Process Name",
        "Action": "Action Name", "Old value": "Old Value", "New value": "New Value",
    },
    "Microsoft-Windows-TerminalServices-LocalSessionManager": {
        "User": "User", "Session ID": "SessionID", "Source Network Address": "Address",
    },
    "Microsoft-Windows-TerminalServices-RemoteConnectionManager": {
        "User": "Param1", "Domain": "Param2", "Source Network Address": "Param3",
    },
}  # fmt: skip
# A client chooses the account's and the workstation's names, which come first; so for these the last label counts.
AFTER_CLIENT_TEXT = frozenset(["IpAddress", "IpPort", "Status", "SubStatus", "Address", "Param3"])
# An event's last value, where it is free text that may hold anything like a label.
RUNS_TO_THE_END = {"4688": "CommandLine", "4698": "TaskContent", "4702": "TaskContentNew", "4657": "NewValue"}
# Known only so that the value before each ends there.
PASSED_OVER = (
    "Service", "Server", "Resource Attributes", "Transaction ID", "Access Reasons", "Privileges Used for Access Check",
    "Restricted SID Count", "Home Drive", "Profile Path", "User Workstations", "Password Last Set", "Account Expires",
    "User Parameters", "Logon Hours", "DNS Host Name", "Interface Index", "Filter Origin", "Layer Run-Time ID",
    "Remote Credential Guard", "Certificate Serial Number", "Certificate Thumbprint", "Other Information",
)  # fmt: skip

_PROCESS = "RuleName UtcTime ProcessGuid ProcessId"
_TYPED = "RuleName EventType UtcTime ProcessGuid ProcessId"
_WMI = "RuleName EventType UtcTime Operation User"
_PE = "FileVersion Description Product Company OriginalFileName"
_FILE = f"{_PROCESS} User Image TargetFilename* Hashes"
SYSMON = {
    "1": f"{_PROCESS} Image {_PE} CommandLine* CurrentDirectory User LogonGuid LogonId TerminalSessionId "
    "IntegrityLevel Hashes ParentProcessGuid ParentProcessId ParentImage ParentCommandLine ParentUser",
    "2": f"{_PROCESS} Image TargetFilename* CreationUtcTime PreviousCreationUtcTime User",
    "3": f"{_PROCESS} Image User Protocol Initiated SourceIsIpv6 SourceIp SourceHostname SourcePort SourcePortName "
    "DestinationIsIpv6 DestinationIp DestinationHostname DestinationPort DestinationPortName",
    "4": "UtcTime State Version SchemaVersion",
    "5": f"{_PROCESS} Image User",
    "6": "RuleName UtcTime ImageLoaded* Hashes Signed Signature SignatureStatus",
    "7": f"{_PROCESS} Image ImageLoaded {_PE}* Hashes Signed Signature SignatureStatus User",
    "8": "RuleName UtcTime SourceProcessGuid SourceProcessId SourceImage TargetProcessGuid TargetProcessId "
    "TargetImage NewThreadId StartAddress StartModule StartFunction SourceUser TargetUser",
    "9": f"{_PROCESS} Image Device User",
    "10": "RuleName UtcTime SourceProcessGUID SourceProcessId SourceThreadId SourceImage TargetProcessGUID "
    "TargetProcessId TargetImage GrantedAccess CallTrace SourceUser TargetUser",
    "11": f"{_PROCESS} Image TargetFilename* CreationUtcTime User",
    "12": f"{_TYPED} Image TargetObject* User",
    "13": f"{_TYPED} Image TargetObject Details* User",
    "14": f"{_TYPED} Image TargetObject NewName* User",
    "15": f"{_PROCESS} Image TargetFilename CreationUtcTime Hash Contents* User",
    "16": "UtcTime Configuration ConfigurationFileHash",
    "17": f"{_TYPED} PipeName* Image User",
    "18": f"{_TYPED} PipeName* Image User",
    "19": f"{_WMI} EventNamespace Name Query",
    "20": f"{_WMI} Name Type Destination",
    "21": f"{_WMI} Consumer Filter",
    "22": f"{_PROCESS} QueryName QueryStatus QueryResults* Image User",
    "23": f"{_FILE} IsExecutable Archived",
    "24": f"{_PROCESS} Image Session ClientInfo* Hashes Archived User",
    "25": f"{_PROCESS} Image* Type User",
    "26": f"{_FILE} IsExecutable",
    "27": _FILE,
    "28": f"{_FILE} IsExecutable",
    "29": _FILE,
    "255": "UtcTime ID Description",
}

_POWERSHELL, _TASKS = "Microsoft-Windows-PowerShell", "Microsoft-Windows-TaskScheduler"
_BY_USER = r'User "(?P<{}>[^"]*+)" ++\w++ Task Scheduler task "(?P<TaskName>[^"]*+)"'
SENTENCES = {
    (_POWERSHELL, "4103"): r"(?P<Payload>.*)\sContext:(?P<ContextInfo>.*)",
    (_POWERSHELL, "4104"): r"Creating Scriptblock text \((?P<MessageNumber>\d++) of (?P<MessageTotal>\d++)\):"
    r"(?P<ScriptBlockText>.*)\sScriptBlock ID: (?P<ScriptBlockId>\S++)\s++Path:(?P<Path>.*)",
    (_TASKS, "106"): _BY_USER.format("UserContext"),
    (_TASKS, "140"): _BY_USER.format("UserName"),
    (_TASKS, "141"): _BY_USER.format("UserName"),
    (_TASKS, "142"): _BY_USER.format("UserName"),
    (_TASKS, "129"): r'Task Scheduler launch task "(?P<TaskName>[^"]*+)" ?, instance "(?P<Path>[^"]*+)"',
    (_TASKS, "200"): r'Task Scheduler launched action "(?P<ActionName>.*)" in .{0,60}of task "(?P<TaskName>[^"]*+)"',
    ("Service Control Manager", "7036"): r"The (?P<param1>.*) service entered the (?P<param2>\w++) state",
    ("Service Control Manager", "7040"): r"The start type of the (?P<param1>.*) service was changed "
    r"from (?P<param2>[\w ]{1,20}) to (?P<param3>[\w ]++)",
}
