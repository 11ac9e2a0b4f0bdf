void editSurface(inout Surface surface) { surface.diffuse *= 0.5; }
