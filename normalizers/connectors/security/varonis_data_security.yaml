title: Varonis
about: DatAdvantage and DatAlert alerts in CEF.
set: {vendor: Varonis, product: DatAlert, activity: detection_finding.create}
formats:
  - use: cef
    require: deviceVendor=Varonis|Varonis Inc.|Varonis Inc
    set: {target_user: ""}
    map:
      # The acting account is `duser`, and `dvc` is its device.
      user: [duser, suser]
      src_ip: [src, dvc]
      entity_id: externalId
      message: [RuleName, cs2]
      finding_title: $message
      finding_id: externalId
      rule_name: $message
      rule_id: [RuleID, cn1]
      email_from: suser
      email_to: MailRecipient
