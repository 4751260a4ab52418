/// Writes the files of `C_OUTPUT`.
#pragma once

#include "../../../support/hide_macros.hpp"

#include <string>

#include "../request.hpp"
#include "../search/clash_search.hpp"
#include "../system/faults.hpp"
#include "../system/files.hpp"
#include "c_files.hpp"
#include "c_names.hpp"
#include "c_output.hpp"

namespace foregone::detail::host {

struct c_writer {
    static void check(const spellings& names, const auto&... jobs) {
        c_files scratch{names.c_name};
        (part_for(scratch, names, jobs), ...);
    }

    static void write(const spellings& names, auto&... jobs) {
        c_files c{names.c_name};
        (add(c, names, jobs), ...);
        write_file("answers.h", c.header(read_file("macros-c.txt")));
        write_file("answers.c", c.source());
    }

private:
    template <class Job>
    static std::string c_name_of(const spellings& names, const Job& job) {
        return names.c_name + (Job::call.several ? "_" + c_word_of_problem(job.name()) : "");
    }

    template <class Job>
    static auto part_for(c_files& to, const spellings& names, const Job& job) {
        constexpr bool has_rows = Job::asked.solutions || Job::asked.needs_a_row() ||
                                  Job::asked.ranks() || Job::asked.nearest_miss ||
                                  Job::asked.counterexample;
        return c_output<typename Job::problem, typename Job::whole, has_rows>{
            to, Job::object, job.rows(), c_name_of(names, job), job.name()};
    }

    /// C cannot wait with the error until the row is used.
    template <class Job>
    static void add(c_files& to, const spellings& names, const Job& job) {
        const conclusion& found = job.found();
        if (Job::asked.needs_a_row() && found.unsolvable)
            fail((Job::call.several ? job.name() + ": " : "") + error_of(found.clash));
        auto part = part_for(to, names, job);
        // With no objective, the first row is the best.
        const bool stands_in = Job::call.best && !Job::asked.best;
        for (const outcome& one : found.outcomes) {
            if (one.query != query::first) part.add(one);
            if (!Job::asked.first || (one.query != query::solutions && one.query != query::first))
                continue;
            if (Job::call.first || !stands_in) part.add(outcome{query::first, 1, {one.rows[0]}});
            if (stands_in) part.add(outcome{query::best, 1, {one.rows[0]}});
        }
        if constexpr (Job::claims != 0) part.add(*found.proof, Job::asked);
        if constexpr (Job::asked.nearest_miss)
            for (const near_miss& miss : found.misses) part.add(miss);
    }
};

}  // namespace foregone::detail::host

#include "../../../support/restore_macros.hpp"
