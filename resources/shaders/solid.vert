in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexPaint;
in vec4 placeX; // The rows of the instance's matrix.
in vec4 placeY;
in vec4 placeZ;
in vec4 tint;

out vec3 point;
out vec3 normal;
out vec4 paint;

#ifdef TEXTURED
in vec2 vertexUv;
out vec2 uv;
flat out vec4 textureTint;
#endif

void main() {
    mat3x4 place = mat3x4(placeX, placeY, placeZ);
    point = vec4(vertexPosition, 1.0) * place;
    normal = vec4(vertexNormal, 0.0) * place;
    paint = vec4(mix(vertexPaint.rgb, tint.rgb, tint.a), vertexPaint.a);
#ifdef TEXTURED
    uv = vec2(vertexUv.x, 1.0 - vertexUv.y); // A picture's first row is its top.
    textureTint = tint;
#endif
#ifdef MARKING
    gl_Position = clipMatrix * vec4(lifted(point, 1.0), 1.0);
#else
    gl_Position = clipMatrix * vec4(point, 1.0);
#endif
}
