uniform vec3 backdropTop;
uniform vec3 backdropBottom;
uniform vec2 pictureSize;

out vec4 colour;

void main() {
    colour = vec4(mix(backdropBottom, backdropTop, gl_FragCoord.y / pictureSize.y), 1.0);
}
