"""What usually follows each of BASIC's busiest opcodes, as counted in a hand of Draw.

These only choose the order in which the fast core tests for opcodes. Any order is correct.
"""

import re

# Commonest first.
_FOLLOWERS = """
A5: 18 91 A0 48 29 69 C5 E5 85 60 F0 65     A2: C9 86 B5 85
85: 90 A5 88 60 85 68 A0 C6 A9 C8 86 20     30: 60 4A E0
F0: A5 60 91 C9 C8 BD AA 20 30 49 84 68     95: E8 CA A9
C9: F0 90 D0 B0 A5 60                       E5: 90 A5 25 BD
B1: C9 85 D1 D0 45 60 91 18 A0 48 9D AA     8A: 48 C9 F0 0A 4C
D0: 06 A5 20 A9 C8 AA 88 60 B5 A0 68 C6     24: 10 30
60: C9 20 4C B0 A9 A2 68 A5 D0 8A A0 E6     C6: D0 A5
20: A4 20 A5 18 C9 A0 A9 C8 49 48 0A 24     2A: 24 AA 85
A0: CA F0 B1 84 91 A5 60 C8                 B5: F5 75 95
90: A5 C9 20 60 E6 AA 85 E5 18 09 88 29     45: 3D 0A
91: A5 A0 60 C8 98 E8 85 88                 49: 18 38 C9
18: 65 69 F0 60                             E0: 90 B0 D0
26: 26 CA 10 A5                             D1: F0
C8: B1 A5 C8 91 98                          38: 65 2A E9 60
88: B1 D0 10 C8 AD 98                       B9: 48 91
65: 85 90 A8 4A 0A                          DD: 90
CA: F0 D0 10 88 86                          05: 05 D0
AA: F0 D0 88 BD 45 98 B1 4C E0 C8 20        75: 95
69: 85 4A A8                                E9: 90 C9
A4: B1 E6 A5 C0 88 30                       3D: 51
48: A5 20 BD 88 8A 98 E6 4C B9 60           51: 91
4C: A4 85 68 10 20 A5 A6 A2                 F5: 95
A9: 85 2A 20 48 95 F5                       09: 48 18
0A: 0A A8 85 65 69 AA B0                    C0: D0
68: 85 DD AA 91 C8 C9                       A6: 4C E0
10: AA 88 20 06 B9 B5 B1                    9D: E8
B0: 0A E9 20 C9 F0 C5 30 68 E0 08           C4: D0
4A: 4A 85 26 AA 90                          66: 66 90
84: 60 A0 A2 A5 88 8A                       AD: 4A
06: 26 D0 2A 65                             99: 88
E6: B1 A5 20 E0 A4 C5                       25: 18
29: AA C9 90 09                             8D: 84
98: D0 18 29 20 0A                          AC: 8D
A8: B1 4A 29 B9 88                          50: 8A
86: C8 86 C9 68 A9 84                       7D: 91
BD: 85 AA A8 48 E5 20                       46: 66
C5: 90 A5 D0 F0 60                          08: 20
E8: D0                                      28: D0
"""

FOLLOWERS = {
    int(opcode, 16): bytes.fromhex(rest)
    for opcode, rest in re.findall(r"(\w\w):((?: \w\w)+)", _FOLLOWERS)
}
