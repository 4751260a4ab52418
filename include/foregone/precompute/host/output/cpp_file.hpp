/// The header that `OUTPUT` names.
#pragma once

#include "../../../support/name.hpp"
#include "../system/files.hpp"
#include "literals.hpp"

namespace foregone::detail::host {

/// A global name that no header for another `purpose` has.
inline std::string global_name(const std::string& kind, const std::string& purpose) {
    return "foregone_" + kind + "_" + std::to_string(hash_of(purpose.c_str()));
}

/// `needed` is the header of ours that the `answers` need. The build has written the checks of the
/// problem's macros, for before and after its `header`. As a system header, the file adds no error
/// of narrowing to that of a number which does not fit.
inline void write_cpp_file(const std::string& needed, const std::string& header,
                           std::string answers) {
    answers.insert(0, "// Written by foregone_precompute. Do not edit.\n#pragma once\n\n" +
                          read_file("macros-before.txt") + "#include <foregone/precompute/" +
                          needed + ">\n#include \"" + header + "\"\n" +
                          read_file("macros-after.txt") +
                          (needs_math(answers) ? "#include <math.h>\n" : "") +
                          "\n#pragma GCC system_header\n");
    write_file("answers.hpp", answers);
}

}  // namespace foregone::detail::host
