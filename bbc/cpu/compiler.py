"""Turns `kernel.execute` into the machine code of a whole 6502.

Numba compiles the function once. LLVM, which comes with numba, then inlines it into an arm for
each opcode, where the arguments are constants and only that opcode's lines are left.
"""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any

import numba
from llvmlite import binding, ir
from numba.extending import register_jitable

from bbc.cpu import kernel
from bbc.cpu.aide import COMPILABLE
from bbc.cpu.next_opcodes import USUALLY_NEXT
from bbc.cpu.opcodes import DOCUMENTED, UNDOCUMENTED, Instruction

_WORD, _BYTE = ir.IntType(64), ir.IntType(8)
_POINTERS = _BYTE.as_pointer(), _WORD.as_pointer()  # the memory, and the state
_FIELDS = len(Instruction._fields)
_BYTES, _WORDS = map(numba.types.CPointer, (numba.uint8, numba.int64))
_OPTIONS = {"_nrt": False, "no_rewrites": True}
_ALL = range(kernel.RESULT + 1)
_CHANGING = *range(kernel.CYCLES + 1), kernel.ADDRESS  # the slots that an instruction may write
# LLVM's usual passes take longer, and merge the arms' ends, which the host then predicts less well.
_PASSES = (
    *("always_inliner", "sroa", "sccp", "instruction_combine"),
    *("sroa", "jump_threading", "instruction_combine", "aggressive_dce"),
)


def core_code(name: str, target: Any) -> bytes:
    """An object file with one function, `name`, which needs nothing from numba when it runs."""
    execute = _compiled(kernel.execute, _BYTES, _WORDS, *[numba.int64] * _FIELDS)
    return _object_file(name, _loop(name, execute.native_name), execute, target)


def aided_code(name: str, aide: str, target: Any) -> bytes:
    """Another, whose function calls the core's and the aide's in turn."""
    function = import_module(aide).attend
    for each in COMPILABLE:
        register_jitable(**_OPTIONS)(each)
    attend = _compiled(function, _BYTES, _WORDS, _WORDS, _BYTES, numba.int64, numba.int64)
    return _object_file(name, _aided_loop(name, attend.native_name), attend, target)


def _compiled(function: Any, *arguments: Any) -> Any:
    return numba.cfunc(numba.int64(*arguments), **_OPTIONS)(function)


def _object_file(name: str, loop: Any, compiled: Any, target: Any) -> bytes:
    # Numba forbids inlining a function into its own C wrapper.
    module = binding.parse_assembly(compiled.inspect_llvm().replace("noinline", "alwaysinline"))
    for function in module.functions:
        if not function.is_declaration:
            function.add_function_attribute("alwaysinline")
    module.link_in(binding.parse_assembly(str(loop)))
    for function in module.functions:
        if not function.is_declaration and function.name != name:
            function.linkage = "internal"
    passes = binding.create_new_module_pass_manager()
    for each in _PASSES:
        getattr(passes, f"add_{each}_pass")()
    passes.run(module, binding.create_pass_builder(target, binding.PipelineTuningOptions()))
    return bytes(target.emit_object(module))


def _aided_loop(name: str, attend_name: str) -> Any:
    """In LLVM's language:

    def run_aided(core, memory, state, words, registers, deadline):
        stop = DEADLINE
        while until := attend(memory, state, words, registers, stop, deadline):
            stop = core[0](memory, state, until)
        return stop
    """
    module, pointers = ir.Module(), (*_POINTERS, *reversed(_POINTERS))
    core_type = ir.FunctionType(_WORD, [*_POINTERS, _WORD]).as_pointer().as_pointer()
    attend = ir.Function(module, ir.FunctionType(_WORD, [*pointers, _WORD, _WORD]), attend_name)
    aided = ir.Function(module, ir.FunctionType(_WORD, [core_type, *pointers, _WORD]), name)
    core, *buffers, deadline = aided.args
    start, ask, go_on, leave = (aided.append_basic_block() for _ in range(4))
    ir.IRBuilder(start).branch(ask)
    code = ir.IRBuilder(ask)
    stop = code.phi(_WORD)
    stop.add_incoming(_WORD(kernel.DEADLINE), start)
    until = code.call(attend, [*buffers, stop, deadline])
    code.cbranch(code.icmp_signed("!=", until, _WORD(0)), go_on, leave)
    code.position_at_end(go_on)
    stop.add_incoming(code.call(code.load(core), [*buffers[:2], until]), go_on)
    code.branch(ask)
    ir.IRBuilder(leave).ret(stop)
    return module


def _table(module: Any, name: str, kind: Any, values: list[Any]) -> Any:
    table = ir.GlobalVariable(module, ir.ArrayType(kind, len(values)), name)
    table.global_constant, table.linkage = True, "internal"
    table.initializer = table.value_type(values)
    return table


def _split_flags(code: Any, p: Any, result: Any) -> None:
    """Take N and Z out of P, as PLP does."""
    flags = code.load(p)
    sign = code.shl(code.and_(flags, _WORD(kernel.NEGATIVE)), _WORD(1))
    code.store(code.or_(sign, code.and_(code.not_(flags), _WORD(kernel.ZERO))), result)
    code.store(code.and_(flags, _WORD(~(kernel.NEGATIVE | kernel.ZERO))), p)


def _join_flags(code: Any, p: Any, result: Any) -> None:
    """Put them back, as PHP does."""
    for flag, bits, test in (kernel.NEGATIVE, kernel.SIGN_BITS, "!="), (kernel.ZERO, 0xFF, "=="):
        is_set = code.icmp_unsigned(test, code.and_(code.load(result), _WORD(bits)), _WORD(0))
        code.store(code.or_(code.load(p), code.select(is_set, _WORD(flag), _WORD(0))), p)


def _loop(name: str, execute_name: str) -> Any:
    """In LLVM's language:

    def run(memory, shared, deadline):
        state = shared.copy()  # which can live in the host's registers
        while state[CYCLES] < deadline:
            if stop := execute(memory, state, *INSTRUCTIONS[memory[state[PC]]]):
                break
        shared[:] = state
        return stop

    Each busy opcode has its own copy of the top of the loop, which looks for its usual followers
    and then jumps through a table. Processors predict those better than one shared jump.
    The undocumented opcodes are rare, so they share one copy of `execute`, which compiles sooner.
    """
    module = ir.Module()
    execute_type = ir.FunctionType(_WORD, [*_POINTERS, *[_WORD] * _FIELDS])
    execute = ir.Function(module, execute_type, execute_name)
    run = ir.Function(module, ir.FunctionType(_WORD, [*_POINTERS, _WORD]), name)
    memory, shared, deadline = run.args
    code = ir.IRBuilder(run.append_basic_block())
    arms = {opcode: run.append_basic_block() for opcode in DOCUMENTED}
    any_opcode, undocumented, jammed, leave = (run.append_basic_block() for _ in range(4))
    addresses = [ir.BlockAddress(run, arms.get(opcode, undocumented)) for opcode in range(256)]
    arm_table = _table(module, "arms", _BYTE.as_pointer(), addresses)
    rows = [list(UNDOCUMENTED.get(opcode, [0] * _FIELDS)) for opcode in range(256)]
    sheet = _table(module, "undocumented", ir.ArrayType(_WORD, _FIELDS), rows)

    def slot(array: Any, index: int) -> Any:
        return code.gep(array, [_WORD(index)])

    def copy(source: Any, destination: Any, slots: Iterable[int]) -> None:
        for index in slots:
            code.store(code.load(slot(source, index)), slot(destination, index))

    def leave_if(condition: Any) -> None:
        with code.if_then(condition, likely=False):
            code.branch(leave)

    def fetch() -> Any:
        return code.zext(code.load(code.gep(memory, [code.load(pc)])), _WORD)

    def leave_for(reason: Any) -> None:
        code.store(reason, stop)
        leave_if(code.icmp_signed("!=", reason, _WORD(kernel.DEADLINE)))

    def go_on(likely: Sequence[int] = ()) -> None:
        leave_if(code.icmp_signed(">=", code.load(slot(state, kernel.CYCLES)), deadline))
        if not likely:
            code.branch(any_opcode)
            return
        opcode = fetch()
        for follower in likely:
            otherwise = run.append_basic_block()
            is_next = code.icmp_unsigned("==", opcode, _WORD(follower))
            code.cbranch(is_next, arms[follower], otherwise).set_weights([1, 2])
            code.position_at_end(otherwise)
        jump_to_arm()

    def jump_to_arm() -> None:
        jump = code.branch_indirect(code.load(code.gep(arm_table, [_WORD(0), fetch()])))
        for arm in *arms.values(), undocumented:
            jump.add_destination(arm)

    state, spare, stop = (code.alloca(_WORD, size) for size in (len(_ALL), len(_ALL), 1))
    copy(shared, state, range(kernel.SLOTS))
    _split_flags(code, slot(state, kernel.P), slot(state, kernel.RESULT))
    pc = slot(state, kernel.PC)
    code.store(code.and_(code.load(pc), _WORD(0xFFFF)), pc)  # so that no fetch leaves the memory
    code.store(_WORD(kernel.DEADLINE), stop)
    go_on()

    code.position_at_end(any_opcode)
    jump_to_arm()

    for opcode, instruction in DOCUMENTED.items():
        code.position_at_end(arms[opcode])
        leave_for(code.call(execute, [memory, state, *map(_WORD, instruction)]))
        go_on(USUALLY_NEXT.get(opcode, ()))

    code.position_at_end(undocumented)
    row = fetch()
    fields = [code.load(code.gep(sheet, [_WORD(0), row, _WORD(n)])) for n in range(_FIELDS)]
    with code.if_then(code.icmp_unsigned("==", fields[0], _WORD(0))):  # no operation at all
        code.branch(jammed)
    copy(state, spare, _ALL)  # a slot chosen at run time cannot be in one of the host's registers
    reason = code.call(execute, [memory, spare, *fields])
    copy(spare, state, [*_CHANGING, kernel.RESULT])
    leave_for(reason)
    go_on()

    code.position_at_end(jammed)
    code.store(_WORD(kernel.JAMMED), stop)
    code.branch(leave)

    code.position_at_end(leave)
    _join_flags(code, slot(state, kernel.P), slot(state, kernel.RESULT))
    copy(state, shared, _CHANGING)
    code.ret(code.load(stop))
    return module
