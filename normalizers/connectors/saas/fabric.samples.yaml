- raw: '{"CreationTime":"2026-03-02T10:00:00","Id":"a1","UserId":"ines@example.com","Operation":"ExportReport","RecordType":20,"Workload":"PowerBI","ClientIP":"192.0.2.7","IsSuccess":false,"ReportId":"r9","ItemName":"Sales"}'
  expect:
    observed_at: '2026-03-02T10:00:00Z'
    event_type: activity
    action: ExportReport
    user: ines@example.com
    src_ip: 192.0.2.7
    outcome: failure
    entity_id: r9
    message: Sales
    event_class: entity_management
    activity: other
    vendor: Microsoft
    product: Fabric
    event_code: 20
    event_provider: PowerBI
    resource: Sales
    user_id: ines@example.com
- raw: '{"CreationTime":"2026-03-02T10:00:00","Id":"a1","UserId":"ines@example.com","Activity":"ViewDashboard","DashboardId":"d3"}'
  expect:
    action: ViewDashboard
    entity_id: d3
    event_class: entity_management
    activity: read
    user_id: ines@example.com
- raw: '{"CreationTime":"2026-03-02T10:00:00","Id":"a1","UserId":"ines@example.com","Operation":"Send","Workload":"Exchange"}'
  rejected: true
