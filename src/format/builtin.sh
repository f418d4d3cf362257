#!/bin/sh
# Prints the C source that holds the given files, for builtin.h.
set -eu
echo '#include "format/builtin.h"'
n=0
for file in "$@"; do
    echo "static const unsigned char file_$((n += 1))[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done
echo 'const BuiltinFile builtin_files[] = {'
n=0
for file in "$@"; do
    n=$((n + 1))
    name=${file##*/}
    case $file in
    *.legend) kind=BUILTIN_LEGEND ;;
    *.piece) kind=BUILTIN_PIECE ;;
    *.table) kind=BUILTIN_TABLE ;;
    *.pack) kind=BUILTIN_INDEX ;;
    */examples/*) kind=BUILTIN_EXAMPLE ;;
    *) kind=BUILTIN_LEVEL ;;
    esac
    echo "{$kind, \"${name%.*}\", {(const char *)file_$n, sizeof file_$n - 1}},"
done
echo '{BUILTIN_END, 0, {0, 0}}};'
