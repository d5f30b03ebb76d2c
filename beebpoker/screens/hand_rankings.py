"""The nine kinds of hand, each with an example."""

LADDER = (
    "Th 9h 8h 7h 6h",
    "Qc Qd Qh Qs 3c",
    "8c 8d 8s Kh Ks",
    "Ac Jc 9c 4c 2c",
    "Qd Js Th 9c 8d",
    "5c 5d 5h As 7c",
    "Kc Kd 9h 9s 4d",
    "Jh Js Ad 8c 3h",
    "Ks Td 7c 4h 2s",
)
