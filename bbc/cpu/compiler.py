"""Turns `kernel.execute` into the machine code of a whole 6502.

Numba compiles the function once. LLVM, which comes with numba, then inlines it into each arm of a
switch on the opcode, where the arguments are constants and only that opcode's lines are left.
"""

from collections.abc import Iterable
from typing import Any

import numba
from llvmlite import binding, ir

from bbc.cpu import kernel
from bbc.cpu.habits import FOLLOWERS
from bbc.cpu.opcodes import INSTRUCTIONS, Instruction

_WORD, _BYTE = ir.IntType(64), ir.IntType(8)
_POINTERS = _BYTE.as_pointer(), _WORD.as_pointer()  # the memory, and the state
_FIELDS = len(Instruction._fields)


def machine_code(name: str, target: Any) -> bytes:
    """An object file with one function, `name`, which needs nothing from numba when it runs."""
    word, pointer = numba.int64, numba.types.CPointer
    signature = word(pointer(numba.uint8), pointer(word), *[word] * _FIELDS)
    execute = numba.cfunc(signature, _nrt=False, no_rewrites=True)(kernel.execute)
    # Numba forbids inlining a function into its own C wrapper.
    module = binding.parse_assembly(execute.inspect_llvm().replace("noinline", "alwaysinline"))
    for function in module.functions:
        if not function.is_declaration:
            function.add_function_attribute("alwaysinline")
    # Processors predict a tree of comparisons better than a jump through a table.
    loop = str(_loop(name, execute.native_name)).replace(")\n{", ') "no-jump-tables"="true" {')
    module.link_in(binding.parse_assembly(loop))
    for function in module.functions:
        if not function.is_declaration and function.name != name:
            function.linkage = "internal"
    passes = binding.create_pass_builder(target, binding.create_pipeline_tuning_options(1))
    passes.getModulePassManager().run(module, passes)
    return bytes(target.emit_object(module))


def _loop(name: str, execute_name: str) -> Any:
    """In LLVM's language:

    def run(memory, shared, deadline):
        state = shared.copy()  # which can live in the host's registers
        while state[CYCLES] < deadline:
            if stop := execute(memory, state, *INSTRUCTIONS[memory[state[PC]]]):
                break
        shared[:] = state
        return stop

    Each opcode has its own copy of the top of the loop, which looks first for its usual followers.
    """
    module = ir.Module()
    execute_type = ir.FunctionType(_WORD, [*_POINTERS, *[_WORD] * _FIELDS])
    execute = ir.Function(module, execute_type, execute_name)
    run = ir.Function(module, ir.FunctionType(_WORD, [*_POINTERS, _WORD]), name)
    memory, shared, deadline = run.args
    code = ir.IRBuilder(run.append_basic_block())
    arms = {opcode: run.append_basic_block() for opcode in INSTRUCTIONS}
    any_opcode, undocumented, leave = (run.append_basic_block() for _ in range(3))

    def slot(array: Any, index: int) -> Any:
        return code.gep(array, [_WORD(index)])

    def copy(source: Any, destination: Any) -> None:
        for index in range(kernel.SLOTS):
            code.store(code.load(slot(source, index)), slot(destination, index))

    def leave_if(condition: Any) -> None:
        with code.if_then(condition, likely=False):
            code.branch(leave)

    def choose(commonest_first: Iterable[int], otherwise: Any) -> None:
        pc = code.and_(code.load(slot(state, kernel.PC)), _WORD(0xFFFF))
        switch = code.switch(code.load(code.gep(memory, [pc])), otherwise)
        for opcode in commonest_first:
            switch.add_case(_BYTE(opcode), arms[opcode])
        if ranks := range(1, len(switch.cases) + 1):
            switch.set_weights([1, *(int(10_000 / (rank + 1) ** 1.5) for rank in ranks)])

    def go_on(likely: Iterable[int]) -> None:
        leave_if(code.icmp_signed(">=", code.load(slot(state, kernel.CYCLES)), deadline))
        choose(likely, any_opcode)

    state, stop = code.alloca(_WORD, kernel.SLOTS), code.alloca(_WORD)
    copy(shared, state)
    code.store(_WORD(kernel.DEADLINE), stop)
    go_on(())

    code.position_at_end(any_opcode)
    choose(dict.fromkeys([*FOLLOWERS, *INSTRUCTIONS]), undocumented)

    for opcode, instruction in INSTRUCTIONS.items():
        code.position_at_end(arms[opcode])
        reason = code.call(execute, [memory, state, *map(_WORD, instruction)])
        code.store(reason, stop)
        leave_if(code.icmp_signed("!=", reason, _WORD(kernel.DEADLINE)))
        go_on(FOLLOWERS.get(opcode, ()))

    code.position_at_end(undocumented)
    code.store(_WORD(kernel.UNDOCUMENTED), stop)
    code.branch(leave)

    code.position_at_end(leave)
    copy(state, shared)
    code.ret(code.load(stop))
    return module
