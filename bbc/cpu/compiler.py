"""Turns `kernel.execute` into the machine code of a whole 6502.

Numba compiles the function once. LLVM, which comes with numba, then inlines it into each arm of a
switch on the opcode, where the arguments are constants and only that opcode's lines are left.
"""

from typing import Any

import numba
from llvmlite import binding, ir

from bbc.cpu import kernel
from bbc.cpu.opcodes import INSTRUCTIONS, Instruction

_WORD, _BYTE = ir.IntType(64), ir.IntType(8)
_POINTERS = _BYTE.as_pointer(), _WORD.as_pointer()  # the memory, and the state
_FIELDS = len(Instruction._fields)
# The opcodes that BASIC runs most, in order. They are tested for soonest.
_COMMONEST = bytes.fromhex(
    "A5 85 F0 C9 B1 D0 60 20 A0 90 91 18 26 C8 88 65 CA AA 69 A4 48 4C A9 0A 68 10 B0 4A 84 06 E6"
)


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


def _weight(opcode: int) -> int:
    return 4000 // (_COMMONEST.index(opcode) + 5) if opcode in _COMMONEST else 10


def _loop(name: str, execute_name: str) -> Any:
    """In LLVM's language:

    def run(memory, shared, deadline):
        state = shared.copy()  # which can live in the host's registers
        while state[CYCLES] < deadline:
            if stop := execute(memory, state, *INSTRUCTIONS[memory[state[PC]]]):
                break
        shared[:] = state
        return stop
    """
    module = ir.Module()
    execute_type = ir.FunctionType(_WORD, [*_POINTERS, *[_WORD] * _FIELDS])
    execute = ir.Function(module, execute_type, execute_name)
    run = ir.Function(module, ir.FunctionType(_WORD, [*_POINTERS, _WORD]), name)
    memory, shared, deadline = run.args
    code = ir.IRBuilder(run.append_basic_block())
    again, fetch, leave = (run.append_basic_block() for _ in range(3))

    def slot(array: Any, index: int) -> Any:
        return code.gep(array, [_WORD(index)])

    def copy(source: Any, destination: Any) -> None:
        for index in range(kernel.SLOTS):
            code.store(code.load(slot(source, index)), slot(destination, index))

    state, stop = code.alloca(_WORD, kernel.SLOTS), code.alloca(_WORD)
    copy(shared, state)
    code.branch(again)

    code.position_at_end(again)
    code.store(_WORD(kernel.DEADLINE), stop)
    in_time = code.icmp_signed("<", code.load(slot(state, kernel.CYCLES)), deadline)
    code.cbranch(in_time, fetch, leave)

    code.position_at_end(fetch)
    code.store(_WORD(kernel.UNDOCUMENTED), stop)
    pc = code.and_(code.load(slot(state, kernel.PC)), _WORD(0xFFFF))
    switch = code.switch(code.load(code.gep(memory, [pc])), leave)
    for opcode, instruction in INSTRUCTIONS.items():
        code.position_at_end(run.append_basic_block())
        switch.add_case(_BYTE(opcode), code.block)
        reason = code.call(execute, [memory, state, *map(_WORD, instruction)])
        code.store(reason, stop)
        code.cbranch(code.icmp_signed("==", reason, _WORD(kernel.DEADLINE)), again, leave)
    switch.set_weights([1, *map(_weight, INSTRUCTIONS)])

    code.position_at_end(leave)
    copy(state, shared)
    code.ret(code.load(stop))
    return module
