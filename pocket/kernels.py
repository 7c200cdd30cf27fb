"""Compile the kernels to a WebAssembly library for Pyodide: `python -m pocket.kernels FILE`.

A rehearsal shows which kernels there are and what they take. Numba's unoptimised LLVM for each is
retargeted, optimised as one module and linked. It needs a process of its own, for Numba's settings.
"""

import os
import re
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"
PORTABLE = {
    "NUMBA_OPT": "0",
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_SLP_VECTORIZE": "0",
}


def rehearsed_calls() -> dict[str, tuple[Any, Any]]:
    """For each export, its kernel and the Numba types of its arguments."""
    import numba

    from rickety_kate.kernels import jit, wasm

    calls, compile_kernel = {}, jit.kernel

    def recording(function: Callable[..., Any]) -> Any:
        compiled = compile_kernel(function)

        def call(*arguments: Any) -> Any:
            kinds: list[str] = []
            wasm.flatten(arguments, [], kinds)
            name = f"{function.__module__.rpartition('.')[2]}.{function.__name__}"
            calls[wasm.export_name(name, kinds)] = compiled, tuple(map(numba.typeof, arguments))
            return compiled(*arguments)

        # One kernel may call another, and Numba must then see the compiled one.
        call._numba_type_ = numba.typeof(compiled)  # type: ignore[attr-defined]
        return call

    jit.kernel = recording
    rehearse()
    return calls


def rehearse() -> None:
    """The bots' own rehearsal, and a whole deal with its review for each way that they have of playing."""
    from rickety_kate import Game, Rules, make_bot
    from rickety_kate.bots.levels import warm_up
    from rickety_kate.coach.analysis.review import review_deal

    warm_up("expert")
    for rules in (Rules(), Rules(values={rank + "H": 0 for rank in "23456789T"})):
        game, bot = Game.start(rules, rng=Random(0)), make_bot("expert", 0, 0.01)
        for seat in range(game.rules.players):
            game = game.pass_cards(seat, bot.pass_cards(game.view(seat)))
        while game.turn is not None and game.deal.phase == "play":
            game = game.play(bot.play(game.view(game.turn)))
        review_deal(game.deal, 0, effort=0.01)


def portable_modules(calls: dict[str, tuple[Any, Any]]) -> Iterator[Any]:
    import llvmlite.binding as llvm

    for export, (compiled, types) in calls.items():
        compiled.compile(types)
        text = re.sub(r'(?m)^target .*$|"target-(cpu|features)"="[^"]*"', "", compiled.inspect_llvm(types))
        name = compiled.overloads[types].fndesc.mangled_name
        kinds = [str(each.type) for each in llvm.parse_assembly(text).get_function(name).arguments]
        loads = "".join(
            f"%at{n} = getelementptr i64, ptr %words, i32 {n}\n%value{n} = load {kind}, ptr %at{n}, align 1\n"
            for n, kind in enumerate(kinds)
        )
        values = ", ".join(f"{kind} %value{n}" for n, kind in enumerate(kinds))
        call = f'%status = call i32 @"{name}"({values})\nret i32 %status'
        yield llvm.parse_assembly(f'{text}\ndefine i32 @"{export}"(ptr %words) {{\n{loads}{call}\n}}')


def object_code(calls: dict[str, tuple[Any, Any]]) -> bytes:
    import llvmlite.binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    # Strength reduction forgets that an address cannot wrap, and then each load needs an addition of its own.
    llvm.set_option("", "--disable-lsr")
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, reloc="pic", opt=3, codemodel="default"
    )
    whole = llvm.parse_assembly("")
    whole.triple, whole.data_layout = TRIPLE, str(machine.target_data)
    for module in portable_modules(calls):
        module.triple, module.data_layout = whole.triple, whole.data_layout
        whole.link_in(module)
    # What nothing outside can call may be inlined, or dropped like Numba's wrappers for Python.
    for each in (*whole.functions, *whole.global_variables):
        if not each.is_declaration and each.name not in calls and not each.name.startswith("llvm."):
            each.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.slp_vectorization = tuning.loop_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))


def main(library: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(PORTABLE, NUMBA_CACHE_DIR=scratch)  # a cached kernel has no LLVM to show
        warnings.filterwarnings("ignore", message=".*Cannot cache")
        calls = rehearsed_calls()
        code = Path(scratch, "kernels.o")
        code.write_bytes(object_code(calls))
        shared = ["-shared", "--experimental-pic", "--import-memory", "--unresolved-symbols=import-dynamic"]
        exports = [f"--export={name}" for name in calls]
        linker = [sys.executable, "-m", "ziglang", "wasm-ld", *shared, "--strip-debug", *exports]
        subprocess.run([*linker, code, "-o", library], check=True)


if __name__ == "__main__":
    main(sys.argv[1])
