# These take most of a minute each with software OpenGL, so only `make test-all` runs them. `make test` still has
# each of the lava's on the CPU back end, which is compiled from the same kernels, and holds the two together.
set(slow_tests
    Lava/KnownAnswers.Hold/constant_flux_spreading_gpu
    Lava/KnownAnswers.Hold/point_source_on_slope_gpu
    Lava/KnownAnswers.Hold/dome_at_rest_gpu
    Lava/KnownAnswers.Hold/grid_direction_gpu
    Lava/KnownAnswers.Hold/narrow_flow_direction_gpu
    Lava/KnownAnswers.Hold/film_stability_gpu
    On/LoadBearingAnswers.OfTheCrustHold/gpu
    Lava/KnownAnswers.Hold/dam_break_gpu
    Of/BothParticleModels.FreezeIntoTheGroundThatTheGridLavaHas/sph
    Checks.TheForgesFlamesAreAsHighAtTwoQualities
    Mishaps.TooFewAddressesForAMapEndInAMessage
    Sph/SphAnswers.Hold/heap)
set_tests_properties(${slow_tests} PROPERTIES LABELS slow)
