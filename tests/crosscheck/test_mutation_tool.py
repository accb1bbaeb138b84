from tools.mutate.mutants import NONE_ACTIVE, MutantCore

from support.kettle import KETTLE
from support.random_models import model_of


def test_a_mutant_acts_only_while_it_is_active_and_is_noted_only_where_it_would():
    core = MutantCore(model_of(KETTLE), lambda routine: routine.name == "trip")
    numbers = {mutant.change.split()[-1]: mutant.number for mutant in core.mutants}
    assert set(numbers) == {"1.1", "True", "False"}

    def boils(mutant, heat):
        state = core.initial_states("hotel")
        state["heat_1"] = state["heat_2"] = heat
        core.activate(mutant)
        return core.run(state, 1)["boils"][0]

    assert [boils(mutant, 105) for mutant in (numbers["1.1"], numbers["True"], NONE_ACTIVE)] == [0, 0, 2]
    assert core.differing_mutants() == {numbers["1.1"], numbers["True"]}
    assert [boils(mutant, 20) for mutant in (numbers["False"], NONE_ACTIVE)] == [2, 0]
