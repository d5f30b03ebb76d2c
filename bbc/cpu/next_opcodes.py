"""What usually follows each of the busiest opcodes, from `make next-opcodes`.

The fast core looks for these first. Any table is correct, and a true one is quicker.
"""

_PAIRS = """
05>05 06>26 09>60 0A>0A 10>88 18>65 20>A4 24>10 26>26 29>AA 2A>24 30>60 38>65 3D>51 45>0A 46>66
48>A5 49>18 4A>4A 4C>A4 50>8A 51>91 60>C9 65>85 66>66 68>85 69>85 75>95 84>60 85>90 86>C8 88>B1
8A>48 8D>84 90>A5 91>A5 95>E8 98>D0 99>88 9D>E8 A0>CA A2>C9 A4>B1 A5>91 A6>4C A8>B1 A9>85 AA>D0
AC>8D AD>4A B0>E9 B1>C9 B5>75 B9>48 BD>20 C0>D0 C4>D0 C5>A5 C6>D0 C8>B1 C9>F0 CA>F0 D0>06 D1>F0
DD>90 E0>90 E4>D0 E5>A5 E6>B1 E8>D0 E9>90 F0>60 F5>95
"""

USUALLY_NEXT = {int(pair[:2], 16): int(pair[3:], 16) for pair in _PAIRS.split()}
