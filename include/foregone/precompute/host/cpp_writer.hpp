/// Writes the header of `OUTPUT`.
#pragma once

#include "../../support/hide_macros.hpp"

#include <string>
#include <utility>

#include "cpp_output.hpp"
#include "files.hpp"
#include "literals.hpp"
#include "request.hpp"

namespace foregone::detail::host {

struct cpp_writer {
    static void check(const spellings& /*names*/, const auto&... /*jobs*/) {}

    /// The build has written the checks of the problem's macros, for before and after its header.
    /// As a system header, it adds no error of narrowing to that of a number which does not fit.
    static void write(const spellings& names, auto&... jobs) {
        std::string all;
        ((all = std::move(part_of(jobs).insert(0, all))), ...);
        all.insert(0, "// Written by foregone_precompute. Do not edit.\n#pragma once\n\n" +
                          read_file("macros-before.txt") +
                          "#include <foregone/precompute/answers.hpp>\n#include \"" + names.header +
                          "\"\n" + read_file("macros-after.txt") +
                          (needs_math(all) ? "#include <math.h>\n" : "") +
                          "\n#pragma GCC system_header\n");
        write_file("answers.hpp", all);
    }

private:
    template <class Job>
    static std::string part_of(Job& job) {
        cpp_output<typename Job::whole, Job::asked> part{job.rows(), job.name()};
        for (const outcome& one : job.found().outcomes) part.add(one, job.found().clash);
        if constexpr (Job::asked.nearest_miss)
            for (const near_miss& miss : job.found().misses) part.add(miss);
        return std::move(part).text();
    }
};

}  // namespace foregone::detail::host

#include "../../support/restore_macros.hpp"
