title: Microsoft Fabric and Power BI
about: Activity events from the Power BI admin API.
unique: true
set: {vendor: Microsoft, product: Fabric}
formats:
  - use: office_audit
    require: [CreationTime, Operation|Activity, Workload=PowerBI|Fabric|MicrosoftFabric|OneLake]
  - use: office_audit
    require: [CreationTime, Id, Activity, not Workload]
  # A workload that is not listed above is known by a key that only Fabric writes.
  - use: office_audit
    require: [CreationTime, Id, Operation|Activity, WorkSpaceName|CapacityId|ArtifactKind]
    priority: 1
rules:
  - set: {event_type: activity}
    map:
      action: [Operation, Activity]
      entity_id: [ArtifactId, ReportId, DashboardId, DatasetId, DataflowId, ObjectId, WorkspaceId]
      message: [ArtifactName, ItemName, ObjectDisplayName]
      resource: $message
      resource_type: ArtifactKind
    rules:
      - use: change_verb
