# Run by gdb: steps through a program, and prints its stack and variables at each stop as a line of JSON.

import importlib
import itertools
import json
import pathlib
import shutil
import sys

import gdb

# libstdc++'s own printers know where its containers keep their items. They lie beside the compiler's other files.
compiler = pathlib.Path(shutil.which("g++")).parent.parent
sys.path += map(str, compiler.glob("share/gcc*/python"))
importlib.import_module("libstdcxx.v6").register_libstdcxx_printers(None)

MOST = 256
SEEN_THROUGH_POINTERS = 12


def kind_of(value):
    return value.type.strip_typedefs().unqualified()


def items(value):
    """The items of an array or a container; None for any other value."""
    kind = kind_of(value)
    name = str(kind).split("<")[0].split("::")[-1]
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return [value[index] for index in range(min(kind.range()[1] + 1, MOST))]
    if kind.code == gdb.TYPE_CODE_PTR and kind_of(value.dereference()).code != gdb.TYPE_CODE_STRUCT:
        return [value[index] for index in range(SEEN_THROUGH_POINTERS)]
    if name == "basic_string":
        return [value["_M_dataplus"]["_M_p"][index] for index in range(min(int(value["_M_string_length"]), MOST))]
    if name == "bitset":
        return [(value["_M_w"] >> index) & 1 for index in range(int(kind.template_argument(0)))]
    if name in ["queue", "stack", "priority_queue"]:
        return items(value["c"])
    if name in ["vector", "deque", "list", "set", "multiset", "map", "unordered_map"]:
        found = (item for _, item in gdb.default_visualizer(value).children())
        return list(itertools.islice(zip(found, found) if name.endswith("map") else found, MOST))
    return None


def members(value):
    if str(kind_of(value)).startswith("std::tuple<"):
        return list(gdb.default_visualizer(value).children())
    return [(field.name, value[field]) for field in kind_of(value).fields() if not field.is_base_class and hasattr(field, "bitpos")]


def brief(value):
    """As a program would write it."""
    if "basic_string<" in str(kind_of(value)).split(",")[0] and "pair" not in str(kind_of(value)):
        return '"' + "".join(plain(value)) + '"'
    if kind_of(value).code == gdb.TYPE_CODE_STRUCT:
        return "{" + ", ".join(brief(member) for _, member in members(value)) + "}"
    return f"'{plain(value)}'" if str(kind_of(value)) == "char" else plain(value)


def plain(value):
    if isinstance(value, tuple):
        return [brief(part) for part in value]
    if (inner := items(value)) is not None:
        return [plain(item) for item in inner]
    if kind_of(value).code == gdb.TYPE_CODE_STRUCT:
        return brief(value)
    if str(kind_of(value)) == "char":
        return chr(int(value) % 256) if int(value) else "\\0"
    return str(int(value))


def add(found, name, value):
    try:
        if value.type.code == gdb.TYPE_CODE_REF:
            value = value.referenced_value()
        kind = kind_of(value)
        if items(value) is not None or str(kind).startswith("std::tuple<"):
            found.setdefault(name, plain(value))
        elif kind.code == gdb.TYPE_CODE_PTR:
            found.setdefault(name, "→" if int(value) else "NULL")
            # gdb.test.js follows two pointers in a row.
            for member, inner in members(value.dereference()) if int(value) and name.count("->") < 2 else []:
                add(found, f"{name}->{member}", inner)
        elif kind.code == gdb.TYPE_CODE_STRUCT:
            for member, inner in members(value):
                add(found, f"{name}.{member}", inner)
        else:
            found.setdefault(name, brief(value))
    except (gdb.error, OverflowError):
        pass  # It has not been constructed yet.


def stop(frame, source):
    scopes, block = {"locals": {}, "globals": {}}, frame.block()
    while block:
        scope = scopes["globals" if block.is_global or block.is_static else "locals"]
        for symbol in block:
            is_data = symbol.is_variable or symbol.is_argument
            if is_data and symbol.symtab.filename == source:
                add(scope, symbol.name.split("[abi:")[0], symbol.value(frame))
        block = block.superblock
    stack = []
    while frame:
        stack.append([frame.name(), frame.find_sal().line])
        frame = frame.older()
    return {"stack": stack, **scopes}


for command in ["set disable-randomization off", "skip -rfunction ^(std|__gnu_cxx)::", "break main", "run < input > output"]:
    gdb.execute(command, to_string=True)
source = gdb.selected_frame().find_sal().symtab.filename
while True:
    frame = gdb.selected_frame()
    symtab = frame.find_sal().symtab
    if symtab and symtab.filename == source:
        print("STOP", json.dumps(stop(frame, source)))
        gdb.execute("step", to_string=True)
    elif frame.older() and "__libc_start" not in (frame.name() or ""):
        gdb.execute("finish", to_string=True)
    else:
        break
