/// The host's program for machines. It takes the arguments of host/main.hpp. One search cannot be
/// shared out, so a shard does nothing, and the merge does it all.
#pragma once

#include "../../../support/hide_macros.hpp"

#include <cstddef>
#include <cstdlib>
#include <string>
#include <tuple>
#include <utility>

#include "../request.hpp"
#include "../system/faults.hpp"
#include "../system/files.hpp"
#include "machine_check_writer.hpp"
#include "machine_job.hpp"

namespace foregone::detail::host {

template <class... Writer>
struct machine_writers {
    static constexpr bool draws = (requires { Writer::writes_failures; } || ...);

    /// The report comes first, so that it is there when a check fails.
    static void write(const spellings& names, const auto&... jobs) {
        (write_with<Writer>(names, jobs...), ...);
        write_with<machine_check_writer>(names, jobs...);
    }
};

/// Raises the errors that the compiler's queries would.
template <class Question, const auto&... M>
constexpr bool is_fit_question() {
    using first = std::tuple_element_t<0, std::tuple<type_of<M>...>>;
    if constexpr (!(is_test_for<Question::test, type_of<M>> || ...)) {
        using error [[maybe_unused]] = raised<sizeof(unfit_test<state_t<first>>)>;
    }
    return true;
}

template <request Asked, class Writers, const auto&... M, class... Question>
int run_machines([[maybe_unused]] spellings names, [[maybe_unused]] int count,
                 [[maybe_unused]] char** arguments, [[maybe_unused]] const Question&... questions) {
    if constexpr (((sizeof(unfit_machine<type_of<M>>) != 0 &&
                    fault_of_machine<type_of<M>>() == machine_fault::none) &&
                   ...)) {
        static_assert((is_fit_question<Question, M...>() && ...));
        if (count < 2 || (count == 2 && Asked.report)) fail("run this as `search SHARDS SHARD`.");
        if (count == 3) return write_file(std::string{"shard-"} + arguments[2], ""), EXIT_SUCCESS;
        names.report = arguments[count - 1];
        catch_faults(Asked.overflow_stops);
        fail_unless_done(ending_of([&] {
            [&]<std::size_t... Index>(std::index_sequence<Index...> /*all*/) {
                Writers::write(names, machine_job<M, Question...>{names.problems.begin()[Index],
                                                                  Writers::draws, questions...}...);
            }(std::make_index_sequence<sizeof...(M)>{});
        }));
    }
    return EXIT_SUCCESS;
}

}  // namespace foregone::detail::host

#include "../../../support/restore_macros.hpp"
