#pragma once

// The last two steps in making a draw list.

#include "core/render/draw_list.hpp"

namespace sepia {

/// Puts the items, which come in the scene's order, in the order of drawing, and marks off the layers.
void sortItems(PassList& pass, const std::vector<Group>& groups);

/// Gives programs to the groups that are worth batching, and records to their items. Throws Pending.
void batchGroups(DrawList& list, size_t lights, size_t tableLimit);

}  // namespace sepia
