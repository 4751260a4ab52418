/// Cuts a job into slices, each a constant evaluation of its own. See docs/slicing.md.
///
/// A job has a default-constructible `checkpoint` with a member `progress made`, a `budget()`, the
/// `opening()` pace, and `resume(checkpoint, fuel)`, which returns the next checkpoint.
#pragma once

#include "pace.hpp"

namespace foregone::detail {

/// A value held by a type. Unlike a static member, it is never emitted, even by GCC at -O0.
template <auto Value>
struct held {
    static constexpr const auto& get() { return Value; }
};

template <class Job, std::size_t Index>
struct slice;

/// The work of one slice.
template <class Job, std::size_t Index>
struct step {
    /// A type for each slice: GCC 12 identifies template arguments by a mangled name in which
    /// different sparse arrays can look alike.
    struct result : Job::checkpoint {};

    using before = slice<Job, Index - 1>;

    static constexpr std::size_t fuel() { return before::pacing::get().fuel_within(Job::budget()); }

    /// With no parameter the body would be a constant, which GCC evaluates ahead of any call: a
    /// slice that fails would cost three times as much, and on GCC 16 one that fits nearly twice.
    static constexpr result run(std::size_t nodes = fuel()) {
        return {Job::resume(before::latest::get(), nodes)};
    }
};

/// Runs a step and keeps its result, in one evaluation that may fail. `Step` is deduced because
/// Clang evaluates the return type twice when it is given.
template <class Step>
held<Step::run()> capture(Step*);
void capture(...);

template <class Step>
concept evaluates = requires { typename std::bool_constant<(void(Step::run()), true)>; };

/// Runs a step unguarded: a failure is the compiler's own error.
template <class Step>
struct stored {
    static constexpr typename Step::result value = Step::run();
    static constexpr const auto& get() { return value; }
};

/// Returns a pointer to the type that holds the step's result, or to void if the step failed.
template <class Step>
constexpr auto* attempt() {
    constexpr pace now = Step::before::pacing::get();
    if constexpr (now.capturing) {
        using captured = decltype(capture(static_cast<Step*>(nullptr)));
        // A single node that fails here may only have a result that is no template argument.
        if constexpr (!std::is_void_v<captured> || now.fuel > 1) {
            return static_cast<captured*>(nullptr);
        } else {
            return static_cast<std::conditional_t<evaluates<Step>, stored<Step>, void>*>(nullptr);
        }
    } else {
        return static_cast<std::conditional_t<evaluates<Step>, stored<Step>, void>*>(nullptr);
    }
}

template <class Job, std::size_t Index, class Result>
constexpr pace pace_after() {
    using this_step = step<Job, Index>;
    const pace& now = this_step::before::pacing::get();
    if constexpr (std::is_void_v<Result>) {
        return now.after_failure(this_step::fuel());
    } else {
        const bool gave_up_capturing = now.capturing && std::is_same_v<Result, stored<this_step>>;
        return (gave_up_capturing ? now.without_capture() : now)
            .after_success(Result::get().made, Job::budget());
    }
}

/// One attempt to go on. A slice that failed passes on the checkpoint before it.
template <class Job, std::size_t Index>
struct slice {
    using result = std::remove_pointer_t<decltype(attempt<step<Job, Index>>())>;
    using latest =
        std::conditional_t<std::is_void_v<result>, typename slice<Job, Index - 1>::latest, result>;
    using pacing = held<pace_after<Job, Index, result>()>;
};

template <class Job>
struct slice<Job, 0> {
    struct latest {
        static constexpr typename Job::checkpoint get() { return {}; }
    };
    using result = void;
    using pacing = held<Job::opening()>;
};

template <std::size_t Index>
using index_constant = std::integral_constant<std::size_t, Index>;

/// False too if the slice has had an error, after which GCC would instantiate slices for ever.
template <class Job, std::size_t Index>
concept runs_on = requires {
    typename std::enable_if_t<slice<Job, Index>::pacing::get().state == verdict::running>;
};

/// The last slice if it is among the `Length` from `First`, otherwise 0. Halving keeps the
/// instantiation depth logarithmic; a chain would end at 900 slices.
template <class Job, std::size_t First, std::size_t Length>
constexpr auto scan() {
    if constexpr (Length == 1) {
        return index_constant<runs_on<Job, First> ? 0 : First>{};
    } else if constexpr (decltype(scan<Job, First, Length / 2>())::value != 0) {
        return scan<Job, First, Length / 2>();
    } else {
        return scan<Job, First + Length / 2, Length / 2>();
    }
}

/// The slice, from `First` on, in which a job ends.
template <class Job, std::size_t First = 1, std::size_t Length = 1>
constexpr auto find_last_slice() {
    if constexpr (decltype(scan<Job, First, Length>())::value != 0) {
        return scan<Job, First, Length>();
    } else {
        return find_last_slice<Job, First + Length, 2 * Length>();
    }
}

/// A job that has run to its end, well or badly. It raises no error.
template <class Job>
struct sliced {
    using length = decltype(find_last_slice<Job>());
    using last = slice<Job, length::value>;

    static constexpr verdict outcome() { return last::pacing::get().state; }
    static constexpr decltype(auto) checkpoint() { return last::latest::get(); }
};

}  // namespace foregone::detail
