/// A script for the fingerprint, as the host writes it. See probes.hpp.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../probes.hpp"
#include "faults.hpp"
#include "light.hpp"
#include "route.hpp"

namespace foregone::detail::host {

/// The numbers in all of a problem's scripts. With cheap code, a compiler follows them in about a
/// fifth of a second.
inline constexpr std::size_t most_script_words = 4096;

/// In microseconds. A compiler takes up to about 3,000 times as long as optimised code, and 400
/// times as long as other code, which is under half a second.
#ifdef __OPTIMIZE__
inline constexpr std::int64_t longest_replay = 150;
#else
inline constexpr std::int64_t longest_replay = 1100;
#endif

/// Code that is this slow to survey leaves only its first few steps anyway.
inline constexpr std::int64_t longest_survey = 1'000'000;

/// The same numbers on every host.
class dice {
public:
    std::uint64_t below(std::uint64_t end) { return (mixed(mixed(++rolls_, 1), 0) >> 16) % end; }

private:
    std::uint64_t rolls_ = 0;
};

/// Calls `found(low, low + 1)` where `kind` of a number from 0 to `last` changes, for as long as
/// that returns true. It looks at up to `looks` even steps, and bisects between them.
void find_edges(std::uint64_t last, std::uint64_t looks, const auto& kind, const auto& found) {
    const std::uint64_t stride = last / looks + 1;
    auto before = kind(0);
    for (std::uint64_t from = 0, to = 0; from != last; from = to) {
        const auto after = kind(to = last - from < stride ? last : from + stride);
        if (after == before) continue;
        std::uint64_t low = from;
        for (std::uint64_t high = to; high - low != 1;) {
            const std::uint64_t middle = low + (high - low) / 2;
            (kind(middle) == before ? low : high) = middle;
        }
        if (!found(low, low + 1)) return;
        before = after;
    }
}

template <class Probe>
class script {
public:
    /// It may use one in `share` of the words and the time.
    script(const Probe& fresh, std::size_t share) : fresh_{fresh}, probe_{fresh}, share_{share} {}

    [[nodiscard]] const Probe& probe() const { return probe_; }
    [[nodiscard]] const step_list& words() const { return words_; }
    [[nodiscard]] std::size_t size() const { return words_.size(); }

    [[nodiscard]] bool is_full() const {
        return words_.size() >= most_script_words / share_ ||
               microseconds() - start_ > longest_survey;
    }

    /// If the step faults, the script is as it was.
    void add(const step_list& step) {
        const std::uint64_t seen = abridged(probe_.observe(step.data()));
        words_.insert(words_.end(), step.begin(), step.end());
        words_.push_back(seen);
        ends_.push_back(words_.size());
    }

    /// Only time shows that the user's code is dear. Cutting by quarters keeps the result the same
    /// from run to run, but for code that is close to a cut.
    [[nodiscard]] step_list affordable() const {
        std::size_t steps = ends_.size();
        while (steps != 0 &&
               time_of(ends_[steps - 1]) > longest_replay / static_cast<std::int64_t>(share_))
            steps /= 4;
        return {words_.data(), words_.data() + (steps == 0 ? 0 : ends_[steps - 1])};
    }

private:
    [[nodiscard]] std::int64_t time_of(std::size_t words) const {
        constexpr int runs = 5;
        std::int64_t least = INT64_MAX;
        for (int run = 0; run != runs; ++run) {
            const std::int64_t start = microseconds();
            if (!agrees_with(fresh_, words_.data(), words_.data() + words)) break;
            least = std::min(least, microseconds() - start);
        }
        return least;
    }

    Probe fresh_;
    Probe probe_;
    std::size_t share_;
    step_list words_;
    std::vector<std::size_t> ends_;
    std::int64_t start_ = microseconds();
};

}  // namespace foregone::detail::host
