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

void main() {
    mat3x4 place = mat3x4(placeX, placeY, placeZ);
    point = vec4(vertexPosition, 1.0) * place;
    normal = vec4(vertexNormal, 0.0) * place;
    paint = vec4(mix(vertexPaint.rgb, tint.rgb, tint.a), vertexPaint.a);
    gl_Position = clipMatrix * vec4(point, 1.0);
}
