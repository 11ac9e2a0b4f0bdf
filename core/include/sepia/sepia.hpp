#pragma once

#include <sepia/descriptions.hpp>
#include <sepia/run.hpp>
#include <sepia/scene.hpp>
