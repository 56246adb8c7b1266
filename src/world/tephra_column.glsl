// Changes to a cell's own tephra.

// Adds `loose` and `welded`, and takes from the other where one runs out. Kahan's summation keeps what a
// float cannot resolve, and the bedrock layer follows, so that lava and light meet the new ground.
SHARED void change_tephra(IN(Cell) cell, real loose, real welded) {
    real scoria = load(cell, layer_scoria);
    real spatter = load(cell, layer_spatter);
    real owed = load(cell, layer_tephra_carry);
    flag changes = abs(loose) + abs(welded) > 0.0f;
    flag welds = abs(welded) > abs(loose);
    PRECISE real raw_scoria = scoria + (loose + select(changes && abs(loose) >= abs(welded), owed, 0.0f));
    PRECISE real raw_spatter = spatter + (welded + select(welds, owed, 0.0f));
    PRECISE real new_scoria = max(raw_scoria + min(raw_spatter, 0.0f), 0.0f);
    PRECISE real new_spatter = max(raw_spatter + min(raw_scoria, 0.0f), 0.0f);
    PRECISE real gained = (new_scoria - scoria) + (new_spatter - spatter);
    PRECISE real still_owed = ((loose + welded) - gained) + owed;
    store(cell, layer_scoria, new_scoria);
    store(cell, layer_spatter, new_spatter);
    store(cell, layer_tephra_carry, still_owed);
    store(cell, layer_mantle, clamp(load(cell, layer_mantle) + gained, 0.0f, new_scoria + new_spatter));

    real bedrock = load(cell, layer_bedrock);
    real raised = load(cell, layer_raised);
    PRECISE real new_bedrock = bedrock + (((new_scoria + new_spatter) - load(cell, layer_dug)) - raised);
    PRECISE real new_raised = raised + (new_bedrock - bedrock);
    store(cell, layer_bedrock, new_bedrock);
    store(cell, layer_raised, new_raised);
}
