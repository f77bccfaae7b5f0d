about: Takes the Windows logon domain off an account that is already mapped.
rules:
  - from: $user
    match: '(?P<$user_domain>[^\\]*+)\\++(?P<user>.+)'
