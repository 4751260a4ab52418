/// Writes the check of problems and models.
#pragma once

#include "../../check/model_digest.hpp"
#include "../../check/sample.hpp"
#include "../output/literals.hpp"
#include "../search/shards.hpp"
#include "check_file.hpp"

namespace foregone::detail::host {

/// What each step of the sample sees.
template <class Problem>
std::vector<std::uint32_t> take_sample(const Problem& problem, found_routes found) {
    std::vector<std::uint32_t> seen(sample_steps, not_observed);
    const on_heap<sampler<Problem>> points;
    const silence of_failed_assertions;
    // A call that never ends takes too long to meet twice. The first is at a row, where it does
    // end.
    ending end = ending::done;
    for (std::size_t step = 0; step != sample_steps && end != ending::stalled; ++step) {
        std::uint32_t own = not_observed;
        end = ending_of([&] {
            const watch timer{step == 0 && found.count != 0 ? patience::searching
                                                            : patience::guessing};
            own = abridged(points->observe(problem, found, step));
        });
        end == ending::done ? static_cast<void>(seen[step] = own) : points->skip();
    }
    return seen;
}

class check_writer : check_file {
public:
    static void write(const spellings& names, const auto&... jobs) {
        check_writer all;
        (all.add(jobs), ...);
        (jobs.for_each_claim([&all](const auto& claim) { all.add(claim); }), ...);
        all.check_file::write("check.hpp", names.header);
    }

private:
    template <class Job>
    void add(const Job& job) {
        using problem = typename Job::problem;
        const std::string name = "::" + job.name();
        tree_reading<problem> reading{};
        for (bool more = true; more;) {
            const watch timer{patience::searching};
            more = reading.step(Job::object);
        }
        same_trees += assertion("same_tree", name + ", " + number_literal(reading.seen.hash));

        if constexpr (solved_as_model<problem>)
            if (sampler<problem>::lambda_count == 0 && reading.stride == 1) return;
        if constexpr (searches<problem>::has_user_code) {
            add_sample(job, name);
            is_long = job.nodes() > most_repeated_nodes || !add_repeats(job, name) || is_long;
        }
    }

    template <class Job>
    void add_sample(const Job& job, const std::string& name) {
        const std::string record = "record_" + std::to_string(++records);
        const std::vector<route> rows = job.some_rows();
        step_list routes;
        for (const route& one : rows) {
            const step_list steps = steps_of(one);
            routes.push_back(steps.size());
            routes.insert(routes.end(), steps.begin(), steps.end());
        }
        samples += "struct " + record + " {\n    static constexpr std::size_t route_count = " +
                   std::to_string(rows.size()) +
                   ";\n    static constexpr std::uint64_t routes[] = {";
        for (const std::uint64_t step : routes) samples += number_literal(step) + ',';
        samples += "0};\n    static constexpr std::uint32_t seen[] = {";
        for (const std::uint32_t seen : take_sample(Job::object, {routes.data(), rows.size()}))
            samples += number_literal(seen) + ',';
        samples += "};\n};\n" + assertion("same_sample", name + ", " + record);
        // This instantiates the user's templates, with each sizeof in them.
        uses += "auto use_" + record + " = &sampler<type_of<" + name + ">>::observe;\n";
    }

    /// Returns false if the rows have members that a digest cannot read.
    template <class Job>
    bool add_repeats(const Job& job, const std::string& name) {
        std::string all;
        bool is_complete = true;
        const auto expect = [&](const std::string& answer, const digest& seen) {
            all += assertion("same_answer",
                             name + ", foregone::" + answer + ", " + number_literal(seen.hash));
            is_complete = is_complete && seen.is_complete;
        };
        const auto digest_of = [](const auto&... value) {
            digest seen;
            return (seen.add(value), ...), seen;
        };
        const auto expect_row = [&](const std::string& asked, const std::string& of,
                                    const route* row) {
            row != nullptr ? expect(asked + "<" + of + ">", digest_of(job.rows().row(*row)))
                           : expect("solvable<" + of + ">", digest_of(false));
        };

        for (const outcome& one : job.found().outcomes) {
            const std::string asked = name_of(one.query);
            const bool has_amount = one.query == query::best_rows || one.query == query::best_found;
            std::string answer = asked;
            answer.append("<")
                .append(name)
                .append(has_amount ? ", " + number_literal(one.wanted) : "")
                .append(">");
            if (one.query == query::count) {
                expect(answer, digest_of(one.total));
            } else if (one.query == query::first || one.query == query::best ||
                       one.query >= query::any_solution || one.rows.empty()) {
                expect_row(asked, name, one.rows.empty() ? nullptr : one.rows.data());
            } else {
                digest seen;
                for (const route& steps : one.rows) seen.add(job.rows().row(steps));
                seen.add(one.query == query::best_found ? std::uint64_t{one.proven} : one.total);
                expect(answer, seen);
            }
        }
        for (const near_miss& miss : job.found().misses)
            expect_row("best", name_of_miss_model(name, miss), miss.row ? &*miss.row : nullptr);
        if (job.found().proof)
            expect("solvable<" + name + ">", digest_of(job.found().proof->has_input));
        if (job.found().any_row) expect_row("first", name, &*job.found().any_row);

        if (is_complete) repeats += all;
        using problem = typename Job::problem;
        has_routes = has_routes || (is_complete && !solved_as_model<problem> &&
                                    !is_literal<solution_t<problem>>());
        return is_complete;
    }
};

}  // namespace foregone::detail::host
