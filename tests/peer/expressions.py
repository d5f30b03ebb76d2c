"""Seeded BASIC expressions, good and bad, to be typed at two machines."""

import random

VARIABLES = 'A=1.5:B=-1/3:big=1.234E30:tiny=7E-30:I%=7:J%=-12345:max%=&7FFFFFFF:A$="HELLO":e$=""'
NUMERIC_NAMES = ["A", "B", "big", "tiny", "I%", "J%", "max%", "PI", "TRUE", "FALSE"]
AWKWARD = ["0", "1", "2", "255", "256", ".1", "2147483647", "2147483648", "&80000000", "1E38"]
TEXTS = ['""', '"A"', '"a""b"', '"12.5X"', '" -3E2"', '"+.5"', '"1+2"', '"LL"', "A$", "e$"]
ARITHMETIC = ["+", "-", "*", "/"]
OTHER_OPERATORS = [" DIV ", " MOD ", " AND ", " OR ", " EOR "]
COMPARISONS = ["=", "<>", "<", ">", "<=", ">="]
EXACT_FUNCTIONS = ["ABS", "SGN", "INT", "SQR", "NOT", "DEG", "RAD", "-", "+"]
LONGEST_LINE = 200

# Each function, with a range over which its eighth figure is well defined.
TRANSCENDENTALS = {
    "SIN({})": (-20, 20),
    "COS({})": (-20, 20),
    "TAN({})": (-20, 20),
    "ASN({})": (-0.99, 0.99),
    "ACS({})": (-0.99, 0.99),
    "ATN({})": (-5, 5),
    "ATN(1/{})": (-1, 1),
    "LN({})": (0, 3),
    "LN({}E20)": (0, 1000),
    "LOG({})": (0, 1000),
    "EXP({})": (-80, 80),
    "2.5^{}": (-40, 40),
    "{}^1.7": (0, 1000),
}


class Expressions(random.Random):
    """Most are well typed and well formed; a few in every hundred are not."""

    def literal(self):
        digits = str(self.randrange(10 ** self.randint(1, 12)))
        point = self.randint(0, len(digits))
        decimal = f"{digits[:point]}.{digits[point:]}"
        return self.choice(
            [
                str(self.randrange(20)),
                digits,
                decimal,
                f"{decimal}E{self.randint(-30, 25)}",
                f"&{self.getrandbits(self.randint(1, 32)):X}",
                self.choice(AWKWARD),
            ]
        )

    def number(self, depth):
        if self.random() < 0.01:
            return self.choice([self.text(0), "missing", "(1", ")", "&", "A(1)"])
        if depth == 0:
            return self.literal() if self.random() < 0.7 else self.choice(NUMERIC_NAMES)
        a, b = self.number(depth - 1), self.number(self.randrange(depth))
        s, t = self.text(depth - 1), self.text(0)
        return self.choice(
            [
                f"{a}{self.choice(ARITHMETIC)}{b}",
                f"({a}){self.choice(ARITHMETIC)}({b})",
                f"{a}{self.choice(ARITHMETIC)}{b}{self.choice(ARITHMETIC)}{self.number(0)}",
                f"{a}{self.choice(OTHER_OPERATORS)}{b}",
                f"({a}{self.choice(COMPARISONS)}{b})",
                f"({s}{self.choice(COMPARISONS)}{t})",
                f"({a})^{self.randint(-5, 9)}",
                f"{self.choice(EXACT_FUNCTIONS)}({a})",
                f"{self.choice(EXACT_FUNCTIONS)} {a}",
                f"{self.choice(['LEN', 'ASC', 'VAL'])}({s})",
                f"INSTR({s},{t}{self.choice(['', f',{self.count()}'])})",
                f"EVAL(STR$({a}))",
                f"RND({self.choice(['0', '1', '6', '52', '1000000', 'max%', '-5'])})",
            ]
        )

    def count(self):
        return self.choice([0, 1, 2, 3, 5, 9, 255, 256, -1, 2.7])

    def text(self, depth):
        if self.random() < 0.01:
            return self.choice([self.literal(), "missing$"])
        if depth == 0:
            return self.choice(TEXTS)
        s, n = self.text(depth - 1), self.number(depth - 1)
        return self.choice(
            [
                f"{s}+{self.text(depth - 1)}",
                f"LEFT$({s},{self.count()})",
                f"RIGHT$({s},{self.count()})",
                f"MID$({s},{self.count()})",
                f"MID$({s},{self.count()},{self.count()})",
                f"STRING$({self.count()},{s})",
                f"STR$({n})",
                f"STR$~({n})",
                f"CHR${self.randint(32, 126) + self.choice([0, 256])}",
            ]
        )

    def print_format(self):
        fields = [self.randrange(2), self.randrange(4), self.randrange(12), self.randrange(16)]
        return f"@%=&{bytes(fields).hex().upper()}"

    def statement(self):
        """A line that prints the same on both machines, to the last digit."""
        depth = self.randint(0, 3)
        number, text = self.number(depth), self.text(depth)
        line = self.choice(
            [
                f"@%=&A0A:PRINT {number}",
                f"{self.print_format()}:PRINT {number},{self.number(0)};{text}",
                f"PRINT ~{number}",
                f"PRINT {text}",
                f"K%={number}:PRINT K%",
                f"x={number}:PRINT x-({number}),x",
            ]
        )
        return line if len(line) <= LONGEST_LINE else self.statement()

    def transcendental(self):
        """An expression that need agree only to eight figures."""
        template, limits = self.choice(list(TRANSCENDENTALS.items()))
        return template.format(f"{self.uniform(*limits):.7f}")
