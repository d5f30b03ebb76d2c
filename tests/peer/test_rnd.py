import pytest

from pokerref.cards import DECK
from pokerref.rnd import MAX_SEED, WARM_UP, Rnd
from pokerref.stock import ShuffledStock

SHUFFLE = f"""10 DIM K% 51:X%=RND(-S%):FOR I%=1 TO {WARM_UP}:X%=RND:NEXT
20 FOR I%=0 TO 51:K%?I%=I%:NEXT:PRINT "[";
30 FOR L%=52 TO 1 STEP -1:P%=ABS(RND MOD L%):PRINT;K%?P%;" ";:K%?P%=K%?(L%-1):NEXT:PRINT "]"
"""


@pytest.mark.parametrize("machine", ["tape", "master"])
def test_the_engine_shuffles_as_acorns_basic_does(real, machine):
    seeds = [1, 2, 1983, 2**30, MAX_SEED]
    text = real.run(SHUFFLE + "".join(f"S%={s}\nRUN\n" for s in seeds), machine=machine).text
    for seed in seeds:
        stock = ShuffledStock(Rnd(seed))
        stock.fill(DECK)
        assert "[" + "".join(f"{stock.deal()} " for _ in DECK) + "]" in text
