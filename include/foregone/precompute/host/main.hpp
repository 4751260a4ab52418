/// The program that `foregone_precompute` builds for the host. It works in the current folder:
///
///     search SHARDS SHARD        writes shard-SHARD, counting from 0
///     search SHARDS              merges those into answers.hpp, answers.h, answers.c and check.hpp
///     search SHARDS report FILE  does the same, and writes the report
///
/// The miss that goes with a clash takes a solver of its own, which is dear to compile. So a merge
/// that needs one writes only the file `explain`, and the build runs it again with that file's text
/// as FOREGONE_DETAIL_EXPLAINED.
#pragma once

#include "../../support/hide_macros.hpp"

#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "../../search/queries.hpp"
#include "c_files.hpp"
#include "faults.hpp"
#include "files.hpp"
#include "job.hpp"
#include "report/report.hpp"
#include "request.hpp"

namespace foregone::detail::host {

#ifdef FOREGONE_DETAIL_EXPLAINED
inline constexpr std::array explained_rules{FOREGONE_DETAIL_EXPLAINED};
#else
inline constexpr std::array<int, 0> explained_rules{};
#endif

inline std::string shard_file(std::size_t shard) { return "shard-" + std::to_string(shard); }

template <request Asked, const auto& Missed, class Indices, const auto&... P>
class program;

template <request Asked, const auto& Missed, std::size_t... Index, const auto&... P>
class program<Asked, Missed, std::index_sequence<Index...>, P...> {
public:
    program(const spellings& names, std::size_t shards) : names_{names}, shards_{shards} {}

    void search(std::size_t shard) {
        for (const std::string_view rule : Missed)
            if (((number_of_rule(P, rule) < 0) && ...))
                fail("nearest_miss names the rule " + string_literal(rule) +
                     ", which no problem has. Check the spelling against its require.");
        c_files scratch = new_c_files();
        (job_at<Index>().check(scratch), ...);
        std::string bytes;
        ((bytes = std::move(job_at<Index>().search(shard, shards_).insert(0, bytes))), ...);
        write_file(shard_file(shard), bytes);
    }

    void write_answers([[maybe_unused]] const char* report_file) {
        if (!conclude()) return;
        if constexpr (Asked.report) {
            report page{report_file};
            (job_at<Index>().write_report(page), ...);
            page.write();
        }
        if constexpr (Asked.c_output || Asked.cpp_output) {
            c_files c = new_c_files();
            std::string check = cpp_preamble(names_);
            std::string cpp;
            (job_at<Index>().write_code(c, check, cpp), ...);
            if constexpr (Asked.c_output) {
                write_file("answers.h", c.header());
                write_file("answers.c", c.source());
                write_file("check.hpp", check);
            }
            if constexpr (Asked.cpp_output)
                write_file("answers.hpp", cpp_header(names_, std::move(cpp)));
        }
    }

private:
    template <std::size_t Place, const auto& One>
    struct placed : job<One, Asked, Missed, explained_rules.empty() ? -1 : explained_rules[Place]> {
        explicit placed(const spellings& names) : placed::job{names, Place} {}
    };

    template <std::size_t Place>
    auto& job_at() {
        return std::get<Place>(jobs_);
    }

    [[nodiscard]] c_files new_c_files() const {
        return {names_.c_name,
                Asked.several || Asked.report || Asked.ranks() || Asked.nearest_miss};
    }

    /// Returns false if it has left the rest to a program that explains.
    bool conclude() {
        std::vector<std::string> files;
        files.reserve(shards_);
        for (std::size_t shard = 0; shard != shards_; ++shard)
            files.push_back(read_file(shard_file(shard)));
        std::vector<std::string_view> rest{files.begin(), files.end()};
        std::string rules;
        bool has_comparison = false;
        for (const conclusion* found : {&job_at<Index>().conclude(rest)...}) {
            const int rule = found->clash ? found->clash->comparison : -1;
            rules += std::to_string(rule) + ',';
            has_comparison = has_comparison || rule >= 0;
        }
        std::remove("explain");
        if (!has_comparison || !explained_rules.empty() || !(Asked.c_output || Asked.report))
            return true;
        write_file("explain", rules);
        return false;
    }

    const spellings& names_;
    std::size_t shards_;
    std::tuple<placed<Index, P>...> jobs_{(static_cast<void>(Index), names_)...};
};

/// A problem that is unfit has the same errors as in any query.
template <const auto& P, request Asked>
constexpr bool is_fit_for() {
    if constexpr (!problem<type_of<P>>) {
        return false;
    } else if constexpr (request_for<type_of<P>>(Asked).best) {
        return std::is_same_v<typename decltype(pick_best_search<P>())::type,
                              search_for<type_of<P>>>;
    } else {
        return sound_problem<P>;
    }
}

template <request Asked, const auto& Missed, const auto&... P>
    requires(query_argument<P> && ...)
int run([[maybe_unused]] const spellings& names, [[maybe_unused]] int count,
        [[maybe_unused]] char** arguments) {
    if constexpr ((is_fit_for<P, Asked>() && ...)) {
        if (count != 3 && count != (Asked.report ? 4 : 2))
            fail("run this as `search SHARDS SHARD`.");
        catch_faults(Asked.overflow_stops);
        fail_unless_done(ending_of([&] {
            program<Asked, Missed, std::make_index_sequence<sizeof...(P)>, P...> steps{
                names, std::stoul(arguments[1])};
            count == 3 ? steps.search(std::stoul(arguments[2]))
                       : steps.write_answers(arguments[count - 1]);
        }));
    }
    return EXIT_SUCCESS;
}

}  // namespace foregone::detail::host

#include "../../support/restore_macros.hpp"
