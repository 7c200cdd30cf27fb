"""Compile the kernels to a WebAssembly library for Pyodide: `python -m pocket.kernels FILE`.

Every kernel is compiled for the types that it declares. Numba's unoptimised LLVM for each is
retargeted, optimised as one module and linked. It needs a process of its own, for Numba's settings.
"""

import os
import pkgutil
import re
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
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

Kernels = Mapping[str, Callable[[], Any]]


def every_kernel() -> Kernels:
    from rickety_kate import kernels
    from rickety_kate.kernels import native

    for module in pkgutil.iter_modules(kernels.__path__):
        import_module(f"{kernels.__name__}.{module.name}")
    return native.KERNELS


def portable_modules(kernels: Kernels) -> Iterator[Any]:
    import llvmlite.binding as llvm

    for export, compile_kernel in kernels.items():
        compiled = compile_kernel()
        (types,) = compiled.signatures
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


def object_code(kernels: Kernels) -> bytes:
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
    for module in portable_modules(kernels):
        module.triple, module.data_layout = whole.triple, whole.data_layout
        whole.link_in(module)
    # What nothing outside can call may be inlined, or dropped like Numba's wrappers for Python.
    for each in (*whole.functions, *whole.global_variables):
        if not each.is_declaration and each.name not in kernels and not each.name.startswith("llvm."):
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
        kernels = every_kernel()
        code = Path(scratch, "kernels.o")
        code.write_bytes(object_code(kernels))
        shared = ["-shared", "--experimental-pic", "--import-memory", "--unresolved-symbols=import-dynamic"]
        exports = [f"--export={name}" for name in kernels]
        linker = [sys.executable, "-m", "ziglang", "wasm-ld", *shared, "--strip-debug", *exports]
        subprocess.run([*linker, code, "-o", library], check=True)


if __name__ == "__main__":
    main(sys.argv[1])
