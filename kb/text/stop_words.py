"""English words, and tweet shorthand, that say nothing about a topic."""

STOP_WORDS = frozenset(
    """
    a about above after again against ain't all also am an and any are aren't as at be because been
    before being below between both but by can can't cannot could couldn't did didn't do does
    doesn't doing don't down during each few for from further get gets getting go goes going gone
    gonna got had hadn't has hasn't have haven't having he her here hers herself him himself his how
    i if im in into is isn't it its itself just let me might more most must my myself n't no nor not
    now of off on once one only or other our ours ourselves out over own rt same shall she should
    shouldn't so some such than that the their theirs them themselves then there these they this
    those through to too u under until up ur very via was wasn't we were weren't what when where
    which while who whom why will with won't would wouldn't yet you your yours yourself yourselves
    """.split()  # noqa: SIM905
)
