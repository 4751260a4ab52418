/// Writes the header of `OUTPUT`.
#pragma once

#include "../../../support/hide_macros.hpp"

#include <string>
#include <utility>

#include "../request.hpp"
#include "cpp_file.hpp"
#include "cpp_output.hpp"

namespace foregone::detail::host {

struct cpp_writer {
    static void check(const spellings& /*names*/, const auto&... /*jobs*/) {}

    static void write(const spellings& names, auto&... jobs) {
        std::string all;
        ((all = std::move(part_of(jobs).insert(0, all))), ...);
        write_cpp_file("answers.hpp", names.header, std::move(all));
    }

private:
    template <class Job>
    static std::string part_of(Job& job) {
        cpp_output<typename Job::whole, Job::asked> part{job.rows(), job.name()};
        for (const outcome& one : job.found().outcomes) part.add(one, job.found().clash);
        if constexpr (Job::asked.nearest_miss)
            for (const near_miss& miss : job.found().misses) part.add(miss);
        if constexpr (Job::claims != 0) part.add(*job.found().proof);
        return std::move(part).text();
    }
};

}  // namespace foregone::detail::host

#include "../../../support/restore_macros.hpp"
