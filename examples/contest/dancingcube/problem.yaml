problem_format_version: 2025-09
type: pass-fail
name:
  en: Dancing Cube
uuid: e2d393ff-c264-4110-96a8-b4ece792a053
credits: The cubec developers
source: An example package for cubec
license: permission
rights_owner: The cubec developers
limits:
  time_limit: 2.0
