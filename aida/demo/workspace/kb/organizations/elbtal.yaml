# yaml-language-server: $schema=../schemas/organization.json
id: elbtal
type: organization
name: Elbtal University
