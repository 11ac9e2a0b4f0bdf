#include "core/inspect/grader.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/player/snapshot.hpp"
#include "essl/text.hpp"

namespace sepia {
namespace {

/// The same sum in another order moves a byte or two, and a few pixels on edges.
constexpr int byteTolerance = 3;
constexpr int strayPixels = 6;
constexpr double strayShare = 0.005;

int gapAt(const Image& a, const Image& b, size_t pixel) {
  int gap = 0;
  for (size_t i = 4 * pixel; i < 4 * pixel + 3; ++i) gap = std::max(gap, std::abs(a.bytes[i] - b.bytes[i]));
  return gap;
}

int countDiffering(const Image& a, const Image& b) {
  int count = 0;
  for (size_t pixel = 0; pixel < a.pixels(); ++pixel) count += gapAt(a, b, pixel) > byteTolerance ? 1 : 0;
  return count;
}

int sumOf(const std::vector<int>& numbers) { return std::accumulate(numbers.begin(), numbers.end(), 0); }

/// How a picture differs from its target, for a mistake that the exercise does not know.
std::string describeDifference(const Image& picture, const Image& target) {
  std::set<std::array<uint8_t, 3>> colours;
  std::set<std::array<uint8_t, 3>> wanted;
  vec3 excess(0);
  float size = 0;
  for (size_t pixel = 0; pixel < picture.pixels(); ++pixel) {
    if (gapAt(picture, target, pixel) <= byteTolerance) continue;
    const uint8_t* own = &picture.bytes[4 * pixel];
    const uint8_t* right = &target.bytes[4 * pixel];
    colours.insert({own[0], own[1], own[2]});
    wanted.insert({right[0], right[1], right[2]});
    const vec3 gap(own[0] - right[0], own[1] - right[1], own[2] - right[2]);
    excess += gap;
    size += std::abs(gap.r) + std::abs(gap.g) + std::abs(gap.b);
  }
  if (colours.size() == 1 && wanted.size() > 16) return "Your picture is one flat colour where the target varies.";
  const float lean = (excess.r + excess.g + excess.b) / size;
  if (std::abs(lean) > 0.8F)
    return concat("Where it differs, your picture is ", lean > 0 ? "brighter" : "darker", " than the target.");
  if (std::abs(excess.r) + std::abs(excess.g) + std::abs(excess.b) > 0.8F * size)
    return "Your picture has another hue than the target.";
  return "Your picture has its light and dark in other places than the target; the difference view shows where.";
}

}  // namespace

Grader::Grader(Files& folder, const gl::Capabilities& capabilities, Exercise exercise)
    : exercise_(std::move(exercise)), overlay_(folder), player_(overlay_.files(), {"scene.toml"}) {
  player_.attach(capabilities);
}

void Grader::prepare(double time) {
  overlay_.update();
  if (!player_.prepare({time, 1.0 / 60})) throw Pending{};
}

void Grader::planTrials() {
  overlay_.replace(exercise_.solution);
  prepare(1);
  for (const Diagnostic& one : player_.diagnostics()) {
    if (one.severity == Severity::Error)
      throw InputError(one.where, one.code, "in the exercise's solution: " + one.message);
  }
  std::vector<Trial> trials = trialsFor(player_, size);
  for (Trial trial : exercise_.trials) {
    // A mistake in a setting would otherwise pass in silence, as a control's does.
    for (const Setting& setting : trial.settings) player_.scene().set(setting);
    trial.settings.insert(trial.settings.begin(), trials[0].settings.begin(), trials[0].settings.end());
    trials.push_back(std::move(trial));
  }
  trials_ = std::move(trials);
}

const Grader::Drawing& Grader::drawingOf(const Texts& texts) {
  Drawing& drawing = drawings_[texts];
  if (drawing.done) return drawing;
  const Trial& trial = trials_[drawing.pictures.size()];
  if (begun_ != &drawing) {
    overlay_.replace(texts);
    player_.restore(trial.settings);
    begun_ = &drawing;
  }
  prepare(trial.time);
  begun_ = nullptr;
  std::ranges::copy_if(player_.diagnostics(), std::back_inserter(drawing.errors),
                       [](const Diagnostic& one) { return one.severity == Severity::Error; });
  if (drawing.errors.empty())
    drawing.pictures.push_back(takeSnapshot(size, false, player_.device().capabilities,
                                            [&](const Destination& destination) { player_.draw(destination); }));
  drawing.done = !drawing.errors.empty() || drawing.pictures.size() == trials_.size();
  throw Pending{};
}

std::vector<int> Grader::faults(const Drawing& one, const Drawing& other) const {
  std::vector<int> counts(trials_.size(), size.x * size.y);
  for (size_t i = 0; i < counts.size() && one.errors.empty() && other.errors.empty(); ++i)
    counts[i] = std::max(countDiffering(one.pictures[i], other.pictures[i]) - allowances_[i], 0);
  return counts;
}

/// Only a set of mistakes that gives the very same pictures is named: one, or else two.
std::vector<std::string> Grader::knownMistakes(const Drawing& drawing) {
  const auto distance = [&](const std::vector<size_t>& mistakes) -> std::pair<int64_t, bool> {
    const std::optional<Texts> texts = exercise_.withMistakes(mistakes);
    if (!texts) return {INT64_MAX, false};
    const Drawing& wrong = drawingOf(*texts);
    if (!wrong.errors.empty()) return {INT64_MAX, false};
    int64_t sum = 0;
    for (size_t i = 0; i < wrong.pictures[0].pixels(); ++i) sum += gapAt(wrong.pictures[0], drawing.pictures[0], i);
    return {sum, sumOf(faults(wrong, drawing)) == 0};
  };
  size_t nearest = 0;
  int64_t least = INT64_MAX;
  for (size_t i = 0; i < exercise_.mistakes.size(); ++i) {
    const auto [gap, same] = distance({i});
    if (same) return {exercise_.mistakes[i].say};
    if (gap < least) std::tie(least, nearest) = std::pair(gap, i);
  }
  for (size_t i = 0; i < exercise_.mistakes.size(); ++i) {
    if (i != nearest && distance({std::min(i, nearest), std::max(i, nearest)}).second)
      return {exercise_.mistakes[nearest].say, exercise_.mistakes[i].say};
  }
  return {};
}

Grade Grader::grade(const Texts& handIn) {
  if (trials_.empty()) planTrials();
  const Drawing& solution = drawingOf(exercise_.solution);
  if (!solution.errors.empty())
    throw InputError(solution.errors[0].where, solution.errors[0].code,
                     "in the exercise's solution: " + solution.errors[0].message);
  const Drawing& start = drawingOf(exercise_.start);
  overlay_.seal("a hand-in may use only the exercise's own files, and the library");
  for (size_t i = allowances_.size(); i < trials_.size(); ++i) {
    const int atStake =
        start.errors.empty() ? countDiffering(start.pictures[i], solution.pictures[i]) : size.x * size.y;
    allowances_.push_back(strayPixels + static_cast<int>(strayShare * atStake));
  }

  // The last hand-in's pictures are of no more use.
  if (handIn != handIn_ && !handIn_.empty() && handIn_ != exercise_.start && handIn_ != exercise_.solution) {
    drawings_.erase(handIn_);
    begun_ = nullptr;
  }
  handIn_ = handIn;
  const Drawing& drawing = drawingOf(handIn);
  if (!drawing.errors.empty()) return {.hints = {"It does not load: " + toString(drawing.errors[0])}};
  const std::vector<int> wrong = faults(drawing, solution);
  const auto first =
      static_cast<size_t>(std::ranges::find_if(wrong, [](int count) { return count > 0; }) - wrong.begin());
  if (first == wrong.size()) return {.passed = true, .picture = drawing.pictures[0]};

  Grade grade{.failedIn = trials_[first], .picture = drawing.pictures[first]};
  if (sumOf(faults(drawing, start)) == 0) {
    grade.hints = {"It still draws what the skeleton does: the gaps have yet to be filled."};
    return grade;
  }
  grade.hints = knownMistakes(drawing);
  if (grade.hints.empty() && first == 0) grade.hints = {describeDifference(drawing.pictures[0], solution.pictures[0])};
  if (first > 0)
    grade.hints.push_back(
        concat("It matches the target as the exercise opens, but not when ", trials_[first].change, "."));
  return grade;
}

}  // namespace sepia
