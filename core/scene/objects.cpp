#include "core/scene/objects.hpp"

#include <algorithm>
#include <stdexcept>

namespace sepia {

int Objects::add() {
  if (freeSlots_.empty()) {
    if (links_.size() == maxObjects)
      throw std::length_error("a scene holds at most " + std::to_string(maxObjects) + " objects");
    freeSlots_.push_back(slots());
    placements_.emplace_back();
    links_.emplace_back();
    flags_.emplace_back();
    worlds_.emplace_back();
    shapes_.emplace_back();
    changedAt_.emplace_back();
  }
  const int index = freeSlots_.back();
  freeSlots_.pop_back();
  links_[index] = {.serial = ++lastSerial_};
  move(index) = {};
  return index;
}

void Objects::remove(int index) {
  setParent(index, none);
  const size_t first = freeSlots_.size();
  freeSlots_.push_back(index);
  for (size_t next = first; next < freeSlots_.size(); ++next) {
    const int gone = freeSlots_[next];
    for (auto [child, end] = children_.equal_range(gone); child != end; ++child) freeSlots_.push_back(child->second);
    orderOutdated_ |= children_.erase(gone) > 0;
    projective_.erase(gone);
    inputs_.erase(gone);
    traits_.erase(gone);
    links_[gone] = {};
    flags_[gone] &= Touched;
  }
}

bool Objects::setParent(int child, int parent) {
  int& link = links_[child].parent;
  if (link == parent) return true;
  if (parent == child) return false;
  for (int above = children_.contains(child) ? parent : none; above != none; above = links_[above].parent) {
    if (above == child) return false;
  }
  if (link != none) {
    const auto [begin, end] = children_.equal_range(link);
    children_.erase(std::find_if(begin, end, [&](const auto& entry) { return entry.second == child; }));
  }
  if (parent != none) children_.emplace(parent, child);
  link = parent;
  flags_[child] = (flags_[child] & ~HasParent) | (parent != none ? HasParent : 0);
  orderOutdated_ = true;
  move(child);
  return true;
}

void Objects::refuseId() { throw std::invalid_argument("sepia: this object has been removed, or is not in the scene"); }

mat4& Objects::moveMatrix(int index) {
  move(index);
  if ((flags_[index] & HasMatrix) == 0) {
    while (std::ssize(matrices_) <= index) matrices_.emplace_back();
    matrices_[index] = mat4(1);
    flags_[index] |= HasMatrix;
  }
  return matrices_[index];
}

const Inputs* Objects::findInputs(int index) const {
  const auto found = inputs_.find(index);
  return found == inputs_.end() || found->second.empty() ? nullptr : &found->second;
}

const Objects::Traits& Objects::traitsOf(int index) const {
  static const Traits usual;
  const auto found = traits_.find(index);
  return found == traits_.end() ? usual : found->second;
}

const std::vector<int>& Objects::descendingOrder() {
  if (!orderOutdated_) return order_;
  order_.clear();
  for (const auto& [parent, child] : children_) {
    if (links_[parent].parent == none) order_.push_back(child);
  }
  for (size_t next = 0; next < order_.size(); ++next) {
    for (auto [child, end] = children_.equal_range(order_[next]); child != end; ++child)
      order_.push_back(child->second);
  }
  orderOutdated_ = false;
  return order_;
}

std::vector<bool> Objects::shown() {
  std::vector<bool> result(links_.size());
  for (int index = 0; index < slots(); ++index) result[index] = links_[index].serial != 0 && links_[index].visible;
  for (const int index : descendingOrder()) result[index] = result[index] && result[links_[index].parent];
  return result;
}

}  // namespace sepia
