/// The program that `foregone_precompute` builds for the host. It works in the current folder:
///
///     search SHARDS SHARD    writes shard-SHARD, counting from 0
///     search SHARDS          merges those into answers.hpp, answers.h, answers.c and check.hpp
#pragma once

#include "../../support/hide_macros.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "../../search/queries.hpp"
#include "c_output.hpp"
#include "clash.hpp"
#include "cpp_output.hpp"
#include "faults.hpp"
#include "files.hpp"
#include "findings.hpp"
#include "fingerprint_record.hpp"
#include "meter.hpp"
#include "request.hpp"
#include "shards.hpp"

namespace foregone::detail::host {

inline std::string shard_file(std::size_t shard) { return "shard-" + std::to_string(shard); }

template <const auto& P, request Asked>
class program {
public:
    program(spellings names, std::size_t shards) : names_{std::move(names)}, shards_{shards} {}

    void search(std::size_t shard) {
        // A wrong name must not wait for the search.
        if constexpr (Asked.c_output) c_writer{rows_, names_.c_name};
        // The build shows one step's lines as they come, and holds those of the others back.
        if (shard == 0)
            shown_.title =
                names_.problem + (shards_ == 1 ? "" : ", shard 1 of " + std::to_string(shards_));
        write_file(shard_file(shard), search_shard<Asked>(P, shard, shards_, shown_).bytes());
    }

    void write_answers() {
        findings found;
        for (std::size_t shard = 0; shard != shards_; ++shard)
            found.add(read_file(shard_file(shard)));
        std::vector<route> samples = samples_of(in_order<true>(found.samples));
        const std::vector<outcome> outcomes = merge<Asked>(rows_, std::move(found));
        for (const outcome& one : outcomes)
            for (const route& steps : samples_of(one.rows)) samples.insert(samples.begin(), steps);
        const auto record = fingerprint_record::of<searches<problem>::has_user_code>(P, samples);
        const std::optional<clash_marks> marks =
            outcomes[0].total == 0 ? clash_if_any() : std::nullopt;

        if constexpr (Asked.c_output) {
            if ((Asked.first || Asked.best) && outcomes[0].total == 0) fail_unsolvable(marks);
            c_writer c{rows_, names_.c_name};
            for (const outcome& one : outcomes) c.add(one);
            if (Asked.first && Asked.solutions) c.add({query::first, 1, {outcomes[0].rows[0]}});
            write_file("answers.h", c.header());
            write_file("answers.c", c.source());
            write_file("check.hpp", cpp_preamble(names_) +
                                        record.check("foregone_host", "::" + names_.problem, ""));
        }
        if constexpr (Asked.cpp_output) {
            cpp_output cpp{rows_, names_};
            for (const outcome& one : outcomes) cpp.add(one, marks ? &*marks : nullptr);
            write_file("answers.hpp", std::move(cpp).text(record));
        }
    }

private:
    using problem = type_of<P>;
    using whole = typename searches<problem>::whole;
    using c_writer = c_output<whole, Asked.solutions || Asked.first || Asked.best>;

    /// Like the compiler, only for the queries that have it as their error.
    std::optional<clash_marks> clash_if_any() {
        if constexpr (solved_as_model<problem> && (Asked.first || Asked.best)) {
            shown_.title = "the clash of " + names_.problem;
            return find_clash<typename problem::lowered_model>(P, shown_);
        }
        return std::nullopt;
    }

    /// C cannot wait with the error until the row is used.
    [[noreturn]] static void fail_unsolvable(
        [[maybe_unused]] const std::optional<clash_marks>& marks) {
        std::string rules;
        std::string variables;
        if constexpr (solved_as_model<problem> && (Asked.first || Asked.best)) {
            const std::string& kept =
                marks->of_variables.empty() ? marks->of_rules : marks->of_variables;
            constexpr auto labels = search_for<problem>::template variable_labels<P>();
            for (std::size_t i = 0; i != marks->of_rules.size(); ++i) {
                if (i < problem::rule_count && marks->of_rules[i] == '1')
                    rules.append("\n    rule ").append(P.rule_names[i]);
                if (i >= problem::rule_count && kept[i] == '1')
                    variables.append("\n    on ").append(labels[i - problem::rule_count]);
            }
        }
        fail(rules.empty()
                 ? "this problem has no solution, so it has no first or best one."
                 : "the model has no solution, because these rules clash. Loosen one of them, or "
                   "widen a domain." +
                       rules + variables);
    }

    spellings names_;
    std::size_t shards_;
    meter shown_;
    whole rows_{P, 0, shown_};  ///< Only to make rows from routes.
};

/// A problem that is unfit has the same errors as in any query.
template <const auto& P, request Asked>
    requires query_argument<P>
int run([[maybe_unused]] const spellings& names, [[maybe_unused]] int count,
        [[maybe_unused]] char** arguments) {
    using search = typename decltype([] {
        if constexpr (Asked.best) {
            return pick_best_search<P>();
        } else {
            return pick_search<P>();
        }
    }())::type;
    if constexpr (problem<type_of<P>> && std::is_same_v<search, search_for<type_of<P>>>) {
        if (count < 2) fail("run this as `search SHARDS SHARD`.");
        catch_faults(Asked.overflow_stops);
        fail_unless_done(ending_of([&] {
            program<P, Asked> steps{names, std::stoul(arguments[1])};
            count == 2 ? steps.write_answers() : steps.search(std::stoul(arguments[2]));
        }));
    }
    return EXIT_SUCCESS;
}

}  // namespace foregone::detail::host

#include "../../support/restore_macros.hpp"
