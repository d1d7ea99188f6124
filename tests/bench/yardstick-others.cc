// The yardstick for depth-first and uniform-cost search: the textbook programs, with packed states, a bitmap or Abseil's
// Swiss table, and the state and parent of every node kept.
//
//   yardstick-others dfs|ucs CAPACITIES START pour|tap
//
// Prints the states found. A state must fit 64 bits.
#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>
#include <vector>

namespace {

// The last jug is the tap and the drain. It has no bits in a key, and no weight in the bitmap.
struct Jug {
  uint64_t capacity, shift, mask, weight, extra;
};

struct State {
  uint64_t key, bit;
};

std::vector<Jug> jugs;
std::vector<std::pair<const Jug*, const Jug*>> moves;
std::vector<uint64_t> keys;
std::vector<uint32_t> parents;

uint64_t Pour(State& state, size_t move) {
  const auto [from, to] = moves[move];
  const uint64_t amount = std::min((state.key >> from->shift & from->mask) + from->extra,
                                   to->capacity - (state.key >> to->shift & to->mask));
  state.key += ((amount & to->mask) << to->shift) - ((amount & from->mask) << from->shift);
  state.bit += amount * (to->weight - from->weight);
  return amount;
}

template <class IsNew>
void DepthFirst(State start, IsNew is_new) {
  struct Frame {
    uint64_t bit;
    uint32_t node, move;
  };
  is_new(start);
  for (std::vector<Frame> stack{{start.bit, 0, 0}}; !stack.empty();) {
    const Frame frame = stack.back();
    size_t move = frame.move;
    State state{};
    for (; move < moves.size(); move++)
      if (state = {keys[frame.node], frame.bit}; Pour(state, move) > 0 && is_new(state)) break;
    if (move == moves.size()) {
      stack.pop_back();
      continue;
    }
    stack.back().move = move + 1;
    stack.push_back({state.bit, static_cast<uint32_t>(keys.size()), 0});
    keys.push_back(state.key);
    parents.push_back(frame.node);
  }
}

void UniformCost() {
  using Entry = std::pair<uint64_t, uint32_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> queue;
  absl::flat_hash_map<uint64_t, uint32_t> node_of{{keys[0], 0}};
  std::vector<uint64_t> costs{0};
  queue.emplace(0, 0);
  while (!queue.empty()) {
    const Entry entry = queue.top();
    queue.pop();
    for (size_t move = 0; move < moves.size() && entry.first == costs[entry.second]; move++) {
      State state{keys[entry.second], 0};
      const uint64_t cost = entry.first + Pour(state, move);
      if (cost == entry.first) continue;
      const uint32_t node = node_of.try_emplace(state.key, keys.size()).first->second;
      if (node == keys.size()) {
        keys.push_back(state.key);
        parents.emplace_back();
        costs.push_back(UINT64_MAX);
      }
      if (cost < costs[node]) {
        parents[node] = entry.second;
        queue.emplace(costs[node] = cost, node);
      }
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 5) return 2;
  const bool tap = strcmp(argv[4], "tap") == 0;
  State start{};
  uint64_t shift = 0;
  double n_bits = 1;
  for (char *capacities = argv[2], *levels = argv[3]; *capacities != '\0';) {
    const uint64_t capacity = strtoul(capacities + (*capacities == ','), &capacities, 10);
    const uint64_t level = strtoul(levels + (*levels == ','), &levels, 10);
    const int width = 64 - __builtin_clzll(capacity);
    const bool is_implied = !tap && jugs.empty();
    jugs.push_back({capacity, shift, (1ULL << width) - 1, is_implied ? 0 : static_cast<uint64_t>(n_bits), 0});
    start.key += level << shift;
    start.bit += level * jugs.back().weight;
    shift += width;
    n_bits *= is_implied ? 1 : capacity + 1;
  }
  const size_t n = jugs.size();
  jugs.push_back({UINT32_MAX, 0, 0, 0, UINT32_MAX});
  for (size_t i = 0; i < n * n; i++)
    if (i / n != i % n) moves.emplace_back(&jugs[i / n], &jugs[i % n]);
  for (size_t i = 0; tap && i < 2 * n; i++) moves.emplace_back(&jugs[i < n ? n : i - n], &jugs[i < n ? i : n]);
  keys.push_back(start.key);
  parents.push_back(0);

  if (strcmp(argv[1], "ucs") == 0) {
    UniformCost();
  } else if (absl::flat_hash_set<uint64_t> seen; n_bits > 3.2e10) {
    DepthFirst(start, [&](State state) { return seen.insert(state.key).second; });
  } else {
    auto* bytes = static_cast<uint8_t*>(calloc(n_bits / 8 + 1, 1));
    DepthFirst(start, [=](State state) {
      const bool is_new = !(bytes[state.bit / 8] >> state.bit % 8 & 1);
      if (is_new) bytes[state.bit / 8] |= 1 << state.bit % 8;
      return is_new;
    });
  }
  printf("%zu\n", keys.size());
}
