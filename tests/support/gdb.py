# Run by gdb: steps through a program, and prints its stack and variables at each stop as a line of JSON.

import json

import gdb


def items(value):
    """The items of an array, a string or a vector; None for any other value."""
    kind = value.type.strip_typedefs().unqualified()
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return [value[index] for index in range(min(kind.range()[1] + 1, 99))]
    if str(kind).startswith("std::vector<"):
        start = value["_M_impl"]["_M_start"]
        return [start[index] for index in range(min(int(value["_M_impl"]["_M_finish"] - start), 99))]
    if "basic_string<" in str(kind):
        return [value["_M_dataplus"]["_M_p"][index] for index in range(min(int(value["_M_string_length"]), 99))]
    return None


def plain(value):
    if items(value) is not None:
        return [plain(item) for item in items(value)]
    if str(value.type.strip_typedefs().unqualified()) == "char":
        return chr(int(value) % 256) if int(value) else "\\0"
    return str(int(value))


def add(found, name, value):
    try:
        if value.type.code == gdb.TYPE_CODE_REF:
            value = value.referenced_value()
        if items(value) is None and value.type.strip_typedefs().code == gdb.TYPE_CODE_STRUCT:
            for field in value.type.strip_typedefs().fields():
                add(found, f"{name}.{field.name}", value[field])
        else:
            found.setdefault(name, plain(value))
    except gdb.error:
        pass  # It has not been constructed yet.


def stop(frame, source):
    scopes, block = {"locals": {}, "globals": {}}, frame.block()
    while block:
        scope = scopes["globals" if block.is_global or block.is_static else "locals"]
        for symbol in block:
            is_data = symbol.is_variable or symbol.is_argument
            if is_data and symbol.symtab.filename == source:
                add(scope, symbol.name, symbol.value(frame))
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
