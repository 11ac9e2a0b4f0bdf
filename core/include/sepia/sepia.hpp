#pragma once

#include <sepia/renderer.hpp>
#include <sepia/run.hpp>
#include <sepia/scene.hpp>
