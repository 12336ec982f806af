"""What became of a point, and how precisely it was asked for."""

FOUND, ABSENT, FAILED, INVALID = range(4)

ROUGH = 0  # as `digits`: float64 as it comes, for scans
RESCUE = 14  # the digits of a float64 result that needed more precision on the way
