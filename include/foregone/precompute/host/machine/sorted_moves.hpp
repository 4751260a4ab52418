/// The table that precompute/given_moves.hpp reads.
#pragma once

#include "../../given_moves.hpp"
#include "../output/literals.hpp"
#include "machine_job.hpp"

namespace foregone::detail::host {

template <class Job>
class sorted_moves {
public:
    std::vector<leaf_field> fields;
    std::size_t key_size = 0;
    std::vector<std::uint32_t> starts;
    std::vector<std::uint8_t> keys;
    std::vector<best_move<std::uint32_t, choice_t<typename Job::machine>>> moves;
    move_bounds bounds;

    sorted_moves(const Job& job, const typename Job::finding& found) {
        std::vector<std::uint32_t> numbers;
        for (std::uint32_t i = 0; i != found.distances.size(); ++i)
            if (found.distances[i] != no_state) numbers.push_back(i);
        const auto key_at = [&job](std::uint32_t i) -> decltype(auto) {
            return key_of(Job::object, job.graph.states[i]);
        };
        measure(numbers, key_at);

        std::uint32_t buckets = 1;
        while (4 * std::uint64_t{buckets} < numbers.size()) buckets *= 2;
        std::vector<std::uint8_t> scratch(key_size);
        const auto bucket_of = [&](std::uint32_t i) {
            return pack_key(key_at(i), fields.data(), scratch.data()).bucket(buckets);
        };
        starts.resize(buckets + 1), keys.resize(numbers.size() * key_size),
            moves.resize(numbers.size());
        for (const std::uint32_t i : numbers) ++starts[bucket_of(i)];
        for (std::uint32_t b = 0; b != buckets; ++b) starts[b + 1] += starts[b];
        for (const std::uint32_t i : numbers) {
            const std::size_t row = --starts[bucket_of(i)];
            pack_key(key_at(i), fields.data(), keys.data() + row * key_size);
            moves[row] = {found.distances[i], job.best_choice(found, i)};
            bounds.include(moves[row].distance, moves[row].choice);
        }
    }

    /// The initialisers that C and C++ share.
    [[nodiscard]] std::string spelt_fields() const {
        std::string text;
        for (const leaf_field& field : fields)
            text.append("{")
                .append(number_literal(field.least))
                .append(",")
                .append(number_literal(field.bytes)) += "},";
        return text;
    }

    [[nodiscard]] std::string spelt_starts() const {
        std::string text;
        for (const std::uint32_t& start : starts)
            text.append(number_literal(start)) += (&start - starts.data()) % 16 == 15 ? ",\n" : ",";
        return text;
    }

    [[nodiscard]] const char* start_type() const {
        return moves.size() <= UINT8_MAX    ? "uint8_t"
               : moves.size() <= UINT16_MAX ? "uint16_t"
                                            : "uint32_t";
    }

private:
    /// With its top bit flipped, the code of a signed leaf has the order of its values.
    void measure(const std::vector<std::uint32_t>& numbers, const auto& key_at) {
        struct range {
            std::uint64_t least = UINT64_MAX, greatest = 0, flipped = 0;
        };
        std::vector<range> ranges(leaf_count<key_t<typename Job::machine>>() +
                                  1);  // One spare, so that no array is empty.
        for (const std::uint32_t i : numbers) {
            range* own = ranges.data();
            for_each_leaf(key_at(i), [&own](auto leaf) {
                own->flipped =
                    std::is_signed_v<decltype(as_number(leaf))> ? std::uint64_t{1} << 63 : 0;
                const std::uint64_t code = leaf_code(leaf) ^ own->flipped;
                own->least = code < own->least ? code : own->least,
                own->greatest = code > own->greatest ? code : own->greatest, ++own;
            });
        }
        for (const range& one : ranges) {
            std::uint8_t bytes = 0;
            for (std::uint64_t gap = one.least < one.greatest ? one.greatest - one.least : 0;
                 gap != 0; gap >>= 8)
                ++bytes;
            fields.push_back({one.least ^ one.flipped, bytes}), key_size += bytes;
        }
    }
};

}  // namespace foregone::detail::host
