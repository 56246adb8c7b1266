// What water takes up and lets fall. Loads and paces are in geological time, and settling in the water's own.

// Stream power, E = K (√q - √q₀) S, as the depth cut for each unit of K and each metre of fall over a cell.
SHARED real stream_work(IN(WaterConstants) k, real discharge) {
    return max(sqrt(discharge) - k.threshold, 0.0f) * (k.geological_step / k.cell_size);
}

// No macro step cuts more than this share of the fall that drives it, however time is compressed.
const float deepest_scour = 0.25f;

// Of a load that is mixed through the depth (Davy and Lague 2009).
SHARED real settled_share(IN(WaterConstants) k, real depth) {
    return (k.settling * k.macro_step) / (k.settling * k.macro_step + depth + 1e-20f);
}
