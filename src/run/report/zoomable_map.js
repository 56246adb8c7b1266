// Shows the map that the page holds as JSON. Users' text only ever becomes textContent.
"use strict";
(() => {
  const data = JSON.parse(document.getElementById("map-data").textContent);
  const slider = document.getElementById("map-time");
  const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

  const map = L.map("map", { crs: L.CRS.Simple, minZoom: -12, maxZoom: 8, zoomSnap: 0.25, zoomAnimation: false, renderer: L.canvas({ tolerance: 4 }) });
  map.attributionControl.setPrefix("Leaflet");
  map.fitBounds(L.latLngBounds(data.corners).pad(0.08));
  map.setMinZoom(Math.min(map.getZoom(), map.getBoundsZoom(data.relief[0].corners)) - 0.5);
  L.control.scale({ imperial: false }).addTo(map);
  map.createPane("ground").style.zIndex = 300;
  for (const relief of data.relief) L.imageOverlay(relief.image, relief.corners, { pane: "ground" }).addTo(map);
  const lava = L.imageOverlay(data.frames[0].image, data.corners, { pane: "ground", className: "lava", opacity: 0.85 });
  lava.addTo(map);

  const shape = (path, style) =>
    path.length === 1
      ? L.circleMarker(path[0], { radius: 1.7 * style.weight, color: "#fff", weight: style.weight / 2, fillColor: style.color, fillOpacity: 1 })
      : L.polyline(path, style);
  for (const path of data.barriers) shape(path, { color: "#00897b", weight: 5 }).bindTooltip("Barrier").addTo(map);
  for (const path of data.vents) shape(path, { color: "#19e3ff", weight: 4 }).bindTooltip("Vent").addTo(map);

  const describe = ([name, ...figures]) => {
    const box = element("div", "");
    box.append(element("b", name));
    ["Chance", "Earliest", "Likely", "Latest"].forEach((what, i) => box.append(element("div", `${what}: ${figures[i]}`)));
    return box;
  };
  const safe = "#6b7f95";
  const threatened = "#1565c0";
  const weight = data.places.length > 200 ? 1 : 3;
  const named = new Set(data.places.slice(0, data.places.length > 40 ? 0 : 8));
  const places = data.places.reverse().flatMap((place) =>
    place.paths.map((path) => {
      const layer = shape(path, { color: safe, weight }).bindPopup(() => describe(place.row)).addTo(map);
      if (named.has(place) && path.length === 1)
        layer.bindTooltip(element("span", place.row[0].slice(0, 30)), { permanent: true, direction: "right", className: "name" });
      return { layer, earliest: place.earliest, isDot: path.length === 1 };
    }),
  );

  const key = document.getElementById("map-key");
  const placeKeys = places.length ? [[threatened, "place that may be reached"], [safe, "other place"]] : [];
  for (const [colour, meaning] of [...data.key, ...placeKeys]) {
    const swatch = element("i", "");
    swatch.style.background = colour;
    key.appendChild(element("span", meaning)).prepend(swatch);
  }

  const show = () => {
    const frame = data.frames[slider.value];
    lava.setUrl(frame.image);
    document.getElementById("map-label").textContent = `Chance of lava by ${frame.label}`;
    for (const { layer, earliest, isDot } of places) {
      const colour = earliest !== null && earliest <= frame.time ? threatened : safe;
      layer.setStyle(isDot ? { fillColor: colour } : { color: colour });
    }
  };
  slider.max = data.frames.length - 1;
  slider.value = slider.max;
  slider.addEventListener("input", show);
  show();

  for (const row of document.querySelectorAll("body > .wide tr")) {
    const place = data.places.find((one) => one.row.every((cell, i) => cell === row.cells[i]?.textContent));
    if (!place) continue;
    row.className = "on-map";
    row.addEventListener("click", () => {
      const [path] = place.paths;
      map.getContainer().scrollIntoView({ block: "nearest" });
      map.openPopup(describe(place.row), path[path.length >> 1]);
    });
  }
})();
